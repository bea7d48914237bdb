// A Tank Royale bot. Try it with: tank-royale play --rules brawl --p2 bot:THIS_FILE
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The number that follows a key, in a line of JSON.
static double number(const char *json, const char *key)
{
    return strtod(strstr(json, key) + strlen(key), NULL);
}

static void choose(const char *turn, int player)
{
    char key[40];
    snprintf(key, sizeof key, "{\"player\":%d,\"tank\":%.0f,", player, number(turn, "\"tank\":"));
    const char *me = strstr(turn, key), *enemy = strstr(turn, "{\"player\":");
    while (number(enemy, "\"player\":") == player) {
        enemy = strstr(enemy + 1, "{\"player\":");
    }
    const double dx = number(enemy, "\"x\":") - number(me, "\"x\":");
    const double dy = number(enemy, "\"y\":") - number(me, "\"y\":");
    const double range = number(me, "\"range\":");
    // Your ray_box goes here. Until you write it, this bot only guesses.
    const int is_in_sight = rand() % 2;
    if (strstr(turn, "\"fire\"") && (range == 0 || hypot(dx, dy) < range) && is_in_sight) {
        // Angles are in degrees: 0 is up, 90 is left.
        printf("fire %.2f\n", atan2(-dx, dy) * 180 / 3.14159265);
    } else if (strstr(turn, "\"actions\":[\"up\"")) {
        // Drive toward the enemy, or any way at all if the last step was blocked.
        const char *steps[] = {dx > 0 ? "right" : "left", dy > 0 ? "up" : "down",
                               dx > 0 ? "left" : "right", dy > 0 ? "down" : "up"};
        puts(steps[rand() % (strstr(turn, "\"blocked\"") ? 4 : 2)]);
    } else {
        puts("end");
    }
    // Answer with one action. Anything else that you print goes to the bot's log.
    fflush(stdout);
}

int main(void)
{
    // Each message is one line of JSON. The first has the walls, as [x0,y0,x1,y1].
    static char line[1 << 23];
    for (int player = 0; fgets(line, sizeof line, stdin);) {
        if (strstr(line, "\"type\":\"start\"")) {
            player = (int)number(line, "\"player\":");
            srand((unsigned)number(line, "\"seed\":\""));
        } else if (strstr(line, "\"type\":\"turn\"")) {
            choose(line, player);
        }
    }
}
