#include "teaching/explain/narrate.h"
