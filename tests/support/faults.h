/* Scenes in which textbook physics goes wrong, for tests of how that is explained. */
#ifndef TESTS_SUPPORT_FAULTS_H
#define TESTS_SUPPORT_FAULTS_H

#define CLASSIC_WALLS                                                                              \
    "wall 0 0 0.2 0.2\nwall 0.3 0.15 0.7 0.2\nwall 0 0.4 0.3 0.45\nwall 0.8 0.2 0.85 0.6\n"        \
    "wall 0.55 0.6 0.85 0.65\nwall 0.55 0.8 1 1.25\nwall 0 0.7 0.4 0.75\nwall 0.7 0 0.75 0.2\n"

/* A step up goes wholly into wall 3. */
#define STRADDLE_MAP CLASSIC_WALLS "tank 1 0.1 0.35\ntank 2 0.1 0.9\n"

/* A step up is refused, as the top edge comes to 0.7000000000000001. */
#define ROUNDING_MAP CLASSIC_WALLS "tank 1 0.1 0.6\ntank 2 0.1 0.9\n"

/* A shot at 64 hits through the corner of wall 3. */
#define CORNER_MAP CLASSIC_WALLS "tank 1 0.45 0.3\ntank 2 0 0.55\n"

/* A shot at 270 leaves from the roof, and so passes over a tank that the cannon points at. */
#define ROOF_MAP CLASSIC_WALLS "tank 1 0.1 0.25\ntank 2 0.5 0.24\n"

#endif
