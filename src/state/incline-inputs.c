#include "incline-inputs.h"

void incline_inputs_set(InclineInputs *self, const InclineInputs *other) {
  g_return_if_fail(self != other);
  incline_inputs_clear(self);
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    incline_document_set(&self->documents[role], other->documents[role]);
  self->mask = other->mask ? incline_mask_ref(other->mask) : NULL;
  self->added = other->added ? g_array_ref(other->added) : NULL;
  self->excludes = g_strdup(other->excludes);
  self->map_layout = other->map_layout;
}

void incline_inputs_clear(InclineInputs *self) {
  for (InclineInputRole role = 0; role < INCLINE_N_OPEN; role++)
    g_clear_pointer(&self->documents[role], incline_document_unref);
  g_clear_pointer(&self->mask, incline_mask_unref);
  g_clear_pointer(&self->added, g_array_unref);
  g_clear_pointer(&self->excludes, g_free);
}
