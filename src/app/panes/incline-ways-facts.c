#include "incline-ways-facts.h"

#include "incline-describe-ways.h"

InclineSection *incline_ways_facts_add_advice(InclineFacts *facts, const InclineDocument *document,
                                              const InclineWays *ways) {
  InclineSection *section =
      incline_facts_add_section(facts, incline_describe_ways_advice(document->graph, ways));
  incline_entries_add_includes(section->entries, document, ways->cuts);
  return section;
}

InclineFacts incline_ways_facts_gather(const InclineDocument *document, const InclineWays *ways) {
  InclineFacts facts = incline_facts_start();
  facts.title = g_strdup(_("All the ways"));
  incline_facts_say(facts.notes, incline_describe_ways_caveats(document->graph, ways));
  if (ways->edges->len == 0)
    return facts;
  facts.subtitle = incline_describe_ways_size(ways);
  if (ways->cuts->len > 0)
    incline_ways_facts_add_advice(&facts, document, ways);
  InclineSection *all =
      incline_facts_add_section(&facts, incline_facts_count(_("Includes on the ways"), ways->edges->len));
  incline_entries_add_includes(all->entries, document, ways->edges);
  return facts;
}
