#include "core/cpu/models.h"

#include "core/cpu/fast/model.h"
#include "core/cpu/general/model.h"

#include <assert.h>

const Model *model_for(const Rules *rules)
{
    ModelKind kind = rules_game(rules)->cpu_model;
    assert(kind != MODEL_UNSET);
    return kind == MODEL_FAST ? &FAST_MODEL : &GENERAL_MODEL;
}
