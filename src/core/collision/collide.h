#include "core/collision/step.h"
#include "core/collision/textbook.h"
