#include "incline-facts.h"

#include "incline-describe-cuts.h"
#include "incline-text.h"

InclineFacts incline_facts_start(void) {
  return (InclineFacts){.notes = g_string_new(NULL), .cost = g_string_new(NULL), .include = INCLINE_NONE};
}

void incline_facts_clear(InclineFacts *facts) {
  g_free(facts->title);
  g_free(facts->subtitle);
  g_free(facts->code);
  g_free(facts->description);
  g_free(facts->rebuilt_paths);
  g_string_free(facts->notes, TRUE);
  g_string_free(facts->cost, TRUE);
  for (guint i = 0; i < facts->n_sections; i++) {
    g_free(facts->sections[i].heading);
    g_clear_pointer(&facts->sections[i].entries, g_array_unref);
  }
}

InclineSection *incline_facts_add_section(InclineFacts *facts, char *heading) {
  g_assert(facts->n_sections < INCLINE_MOST_SECTIONS);
  InclineSection *section = &facts->sections[facts->n_sections++];
  section->heading = heading;
  section->entries = incline_entries_new();
  return section;
}

char *incline_facts_count(const char *heading, guint count) {
  g_autofree char *number = incline_describe_number(count);
  return g_strdup_printf("%s (%s)", heading, number);
}

void incline_facts_say(GString *text, char *sentence) {
  incline_text_add_sentence(text, sentence);
  g_free(sentence);
}
