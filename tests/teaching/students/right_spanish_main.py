# right: Spanish names and comments, while loops, and a main() that calls input()
from math import cos, pi, sin


def format_coord(muros_x, muros_y):
    """Esquina, ancho y alto de cada muro."""
    resultado = []
    for (izq, der), (abajo, arriba) in zip(muros_x, muros_y):
        resultado.append([(izq, abajo), der - izq, arriba - abajo])
    return resultado


def move_tank(x, y, paso, tecla):
    if tecla == "w":
        y += paso
    elif tecla == "s":
        y -= paso
    elif tecla == "a":
        x -= paso
    elif tecla == "d":
        x += paso
    return [round(x, 2), round(y, 2)]


def shoot_rays(x, y, ángulo):
    # 0 grados es arriba; 90, a la izquierda
    radianes = -ángulo * pi / 180
    lista_x, lista_y = [], []
    n = 0
    while n <= 200:
        lista_x.append(x + n * 0.01 * sin(radianes))
        lista_y.append(y + n * 0.01 * cos(radianes))
        n += 1
    return lista_x, lista_y


def impact_found(x, y, muros_x, muros_y):
    choque = False
    i = 0
    while i < len(muros_x) and not choque:
        choque = muros_x[i][0] < x < muros_x[i][1] and muros_y[i][0] < y < muros_y[i][1]
        i += 1
    return choque


def out_of_bounds(x, y):
    return not (0 <= x <= 1 and 0 <= y <= 1)


def validate_coord(x, y, muros_x, muros_y):
    return not out_of_bounds(x, y) and not impact_found(x, y, muros_x, muros_y)


def validate_mov(x, y, jugador, tanques, muros_x, muros_y):
    ancho = tanques[jugador]["tank_width"]
    alto = tanques[jugador]["tank_height"]
    válido = True
    for esquina_x in (x, x + ancho):
        for esquina_y in (y, y + alto):
            if not validate_coord(esquina_x, esquina_y, muros_x, muros_y):
                válido = False
    return válido


def change_player(jugador):
    return jugador % 2 + 1


def shoot(jugador, tanques, ángulo, muros_x, muros_y):
    mío = tanques[jugador]
    rival = tanques[change_player(jugador)]
    mío["tank_angle"] = ángulo
    # ¡El rival es como un muro más!
    rival_x = [[rival["tank_coord_x"], rival["tank_coord_x"] + rival["tank_width"]]]
    rival_y = [[rival["tank_coord_y"], rival["tank_coord_y"] + rival["tank_height"]]]
    xs, ys = shoot_rays(mío["tank_coord_x"] + mío["tank_width"] / 2,
                        mío["tank_coord_y"] + mío["tank_height"], ángulo)
    acierto = False
    n = 0
    while n < len(xs) and validate_coord(xs[n], ys[n], muros_x, muros_y):
        if impact_found(xs[n], ys[n], rival_x, rival_y):
            acierto = True
            break
        n += 1
    return acierto, xs[:n], ys[:n]


def main():
    x, y = 0.1, 0.1
    tecla = input("¿Dirección (w, a, s, d; q para salir)? ")
    while tecla != "q":
        x, y = move_tank(x, y, 0.05, tecla)
        print("Estás en", x, y)
        tecla = input("¿Dirección? ")


if __name__ == "__main__":
    main()
