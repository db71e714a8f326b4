// Wythoff's game in exact integers. Start reading at core/rules.hpp.
#pragma once

#include "wythoff/core/api.hpp"
#include "wythoff/fast/api.hpp"
#include "wythoff/print.hpp"
