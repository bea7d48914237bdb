#include "core/collision/cast.h"
