#include "generate.h"

#include "incline-base.h"

enum { FILES_IN_A_FOLDER = 50 };

static const double box_width = 120, box_height = 27, column_step = 170, row_step = 80, margin = 5;

static int compare_links(gconstpointer left, gconstpointer right) {
  const Link *a = left, *b = right;
  return a->from != b->from ? INCLINE_COMPARE(a->from, b->from) : INCLINE_COMPARE(a->to, b->to);
}

static void add_link(Model *model, guint from, guint to) {
  Link link = {from, to};
  g_array_append_val(model->links, link);
}

static void place(Model *model, guint file, guint column, guint row) {
  double x = margin + column * column_step, y = margin + row * row_step;
  model->boxes[file] = (InclineRect){x, y, x + box_width, y + box_height};
}

static guint pick(GRand *random, guint below) {
  return (guint)g_rand_int_range(random, 0, (gint32)below);
}

static void add_file(Model *model, Shape shape, guint file, guint width, GRand *random) {
  guint last = model->n_files - 1, row = (file - 1) / width + 1, column = (file - 1) % width;
  if (shape == SHAPE_CHAIN) {
    place(model, file, 0, file);
    add_link(model, file - 1, file);
  } else if (shape == SHAPE_FAN_IN) {
    place(model, file, file == last ? last / 2 : file - 1, file == last ? 2 : 1);
    if (file < last) {
      add_link(model, 0, file);
      add_link(model, file, last);
    }
  } else if (shape == SHAPE_TANGLE) {
    place(model, file, column, row);
    add_link(model, pick(random, file), file);
    for (guint n = pick(random, 3); n > 0; n--)
      add_link(model, pick(random, pick(random, 4) ? file : model->n_files), file);
  } else {
    place(model, file, column, row);
    for (guint n = 2 + pick(random, 2); n > 0; n--) {
      int wanted = (int)(column + pick(random, 9)) - 4;
      guint above = (guint)CLAMP(wanted, 0, (int)width - 1);
      add_link(model, row == 1 ? 0 : 1 + (row - 2) * width + above, file);
    }
  }
}

static guint *index_links(const Model *model) {
  guint *first = g_new0(guint, model->n_files + 1);
  for (guint i = 0; i < model->links->len; i++)
    first[g_array_index(model->links, Link, i).from + 1]++;
  for (guint file = 0; file < model->n_files; file++)
    first[file + 1] += first[file];
  return first;
}

/* The links in the order in which a depth-first walk from the root follows them. */
static GArray *walk(const Model *model) {
  g_autofree guint *first = index_links(model);
  g_autofree guint *next = g_memdup2(first, model->n_files * sizeof(guint));
  g_autofree guint *stack = g_new0(guint, model->n_files);
  g_autofree guint8 *seen = g_new0(guint8, model->n_files);
  GArray *order = g_array_new(FALSE, FALSE, sizeof(Link));
  seen[0] = TRUE;
  for (guint height = 1; height > 0;) {
    guint file = stack[height - 1];
    if (next[file] == first[file + 1]) {
      height--;
      continue;
    }
    Link link = g_array_index(model->links, Link, next[file]++);
    g_array_append_val(order, link);
    if (!seen[link.to])
      stack[height++] = link.to;
    seen[link.to] = TRUE;
  }
  return order;
}

static void renumber(Model *model) {
  g_array_sort(model->links, compare_links);
  g_autoptr(GArray) order = walk(model);
  g_autofree InclineRect *boxes = g_memdup2(model->boxes, model->n_files * sizeof(InclineRect));
  g_autofree guint *number = g_new0(guint, model->n_files);
  guint count = 0;
  for (guint i = 0; i < order->len; i++) {
    Link *link = &g_array_index(order, Link, i);
    if (link->to != 0 && number[link->to] == 0)
      model->boxes[number[link->to] = ++count] = boxes[link->to];
    *link = (Link){number[link->from], number[link->to]};
  }
  g_array_sort(order, compare_links);
  g_array_set_size(model->links, 0);
  for (guint i = 0; i < order->len; i++)
    if (i == 0 || compare_links(&g_array_index(order, Link, i - 1), &g_array_index(order, Link, i)) != 0)
      g_array_append_val(model->links, g_array_index(order, Link, i));
}

Model *model_new(Shape shape, guint n_files, guint32 seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  Model *model = g_new(Model, 1);
  *model = (Model){n_files, g_new(InclineRect, n_files), g_array_new(FALSE, FALSE, sizeof(Link))};
  guint width = (guint)ceil(sqrt(n_files));
  place(model, 0, shape == SHAPE_CHAIN ? 0 : shape == SHAPE_FAN_IN ? n_files / 2 : width / 2, 0);
  for (guint file = 1; file < n_files; file++)
    add_file(model, shape, file, width, random);
  renumber(model);
  return model;
}

void model_free(Model *model) {
  g_free(model->boxes);
  g_array_unref(model->links);
  g_free(model);
}

static char extension(guint file) {
  return file % 7 == 0 ? 'c' : 'h';
}

char *model_name(guint file) {
  return g_strdup_printf("part%u.%c", file, extension(file));
}

guint model_find_deepest(const Model *model) {
  guint deepest = 0;
  for (guint file = 0; file < model->n_files; file++)
    if (model->boxes[file].y0 > model->boxes[deepest].y0)
      deepest = file;
  return deepest;
}

static void append_box(GString *map, const Model *model, guint file, gboolean with_polygons) {
  InclineRect box = model->boxes[file];
  g_string_append_printf(
      map, with_polygons ? "<area shape=\"rect\" id=\"Node%06u\"" : "<area shape=\"rect\" id=\"node%u\"",
      file + 1);
  if (file > 0)
    g_string_append_printf(map, " href=\"$part%u_8%c.html\"", file, extension(file));
  g_string_append_printf(map, " title=\" \" alt=\"\" coords=\"%.0f,%.0f,%.0f,%.0f\"/>\n", box.x0, box.y0,
                         box.x1, box.y1);
}

/* From the bottom of one box to an arrow's length above the other. */
static InclineRect span(const Model *model, Link link) {
  InclineRect a = model->boxes[link.from], b = model->boxes[link.to];
  return (InclineRect){a.x0 + box_width / 2, a.y1, b.x0 + box_width / 2, b.y0 - 12};
}

char *model_to_map(const Model *model, gboolean with_polygons) {
  GString *map = g_string_new("<map id=\"part0.c\" name=\"part0.c\">\n");
  g_autofree guint8 *listed = g_new0(guint8, model->n_files);
  for (guint file = 0; file < (with_polygons ? model->n_files : 1); file++)
    append_box(map, model, file, with_polygons);
  g_autoptr(GArray) links = with_polygons ? walk(model) : g_array_ref(model->links);
  for (guint i = 0; i < links->len; i++) {
    Link link = g_array_index(links, Link, i);
    InclineRect s = span(model, link);
    if (with_polygons)
      g_string_append_printf(
          map,
          "<area shape=\"poly\" id=\"edge%u_Node%06u_Node%06u\" title=\" \" alt=\"\" coords=\"%.0f,%.0f,%.0f,%.0f,%.0f,%.0f,%.0f,%.0f\"/>\n",
          i + 1, link.from + 1, link.to + 1, s.x0 + 2, s.y0, s.x1 + 2, s.y1, s.x1 - 2, s.y1, s.x0 - 2, s.y0);
    else if (link.to > 0 && !listed[link.to])
      append_box(map, model, link.to, FALSE);
    listed[link.to] = TRUE;
  }
  return g_string_free(g_string_append(map, "</map>\n"), FALSE);
}

char *model_to_svg(const Model *model) {
  GString *svg =
      g_string_new("<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\">\n"
                   "<g id=\"graph0\" class=\"graph\" transform=\"scale(0.75 0.75) translate(0 0)\">\n");
  for (guint file = 0; file < model->n_files; file++) {
    InclineRect b = model->boxes[file];
    g_string_append_printf(svg, "<g id=\"node%u\" class=\"node\"><title>Node%u</title><g><a", file + 1,
                           file + 1);
    if (file > 0)
      g_string_append_printf(svg, " xlink:href=\"part%u_8%c.html\"", file, extension(file));
    g_string_append_printf(
        svg,
        "><polygon stroke=\"black\" points=\"%.0f,%.0f %.0f,%.0f\"/><text>part%u.%c</text></a></g></g>\n",
        b.x0, b.y0, b.x1, b.y1, file, extension(file));
  }
  for (guint i = 0; i < model->links->len; i++) {
    Link link = g_array_index(model->links, Link, i);
    InclineRect s = span(model, link);
    g_string_append_printf(
        svg,
        "<g id=\"edge%u\" class=\"edge\"><title>Node%u&#45;&gt;Node%u</title><path d=\"M%.1f,%.1fC%.1f,%.1f %.1f,%.1f %.1f,%.1f\"/>"
        "<polygon points=\"%.1f,%.1f %.1f,%.1f %.1f,%.1f\"/></g>\n",
        i + 1, link.from + 1, link.to + 1, s.x0, s.y0, s.x0, s.y1, s.x1, s.y0, s.x1, s.y1, s.x1 + 4, s.y1,
        s.x1, s.y1 + 12, s.x1 - 4, s.y1);
  }
  return g_string_free(g_string_append(svg, "</g>\n</svg>\n"), FALSE);
}

char *model_to_dot(const Model *model) {
  GString *dot = g_string_new("digraph \"part0.c\" {\nnode [shape=box]\nNode1 [label=\"part0.c\"]\n");
  for (guint file = 1; file < model->n_files; file++)
    g_string_append_printf(dot, "Node%u [label=\"part%u.%c\" URL=\"$part%u_8%c.html\"]\n", file + 1, file,
                           extension(file), file, extension(file));
  for (guint i = 0; i < model->links->len; i++)
    g_string_append_printf(dot, "Node%u -> Node%u\n", g_array_index(model->links, Link, i).from + 1,
                           g_array_index(model->links, Link, i).to + 1);
  return g_string_free(g_string_append(dot, "}\n"), FALSE);
}

static void write_file(const char *folder, const char *name, const char *text) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  if (g_mkdir_with_parents(folder, 0700) != 0 ||
      !g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
    g_error("Cannot write %s", path);
}

static void write_page(const char *folder, const char *name, GString *html) {
  write_file(folder, name, g_string_append(html, "</div></body></html>\n")->str);
}

void model_write_pages(const Model *model, const char *folder) {
  enum { MEMBERS = 40 };
  g_autofree guint *first = index_links(model);
  g_autoptr(GString) index = g_string_new(
      "<html><head><title>File List</title></head><body><div>Here is a list of all files with brief descriptions:<table>\n");
  for (guint file = 0; file < model->n_files; file++) {
    g_autofree char *name = model_name(file);
    g_autofree char *page = g_strdup_printf("part%u_8%c.html", file, extension(file));
    g_autoptr(GString) html = g_string_new(NULL);
    g_string_printf(
        html,
        "<html><head><title>Model: unit%u/%s File Reference</title></head><body>\n<div class=\"headertitle\"><div class=\"title\">%s File Reference</div></div>\n"
        "<div class=\"contents\"><div class=\"textblock\">",
        file / FILES_IN_A_FOLDER, name, name);
    for (guint i = first[file]; i < first[file + 1]; i++) {
      guint to = g_array_index(model->links, Link, i).to;
      g_string_append_printf(
          html,
          "<code>#include &quot;<a class=\"el\" href=\"part%u_8%c_source.html\">part%u.%c</a>&quot;</code><br />\n",
          to, extension(to), to, extension(to));
    }
    g_string_append(html, "</div><table class=\"memberdecls\">\n");
    for (guint member = 0; member < MEMBERS; member++)
      g_string_append_printf(
          html,
          "<tr class=\"memitem\"><td class=\"memItemLeft\" align=\"right\">int&#160;</td><td class=\"memItemRight\"><a class=\"el\" href=\"%s#a%u\">function%u</a> (void)</td></tr>\n",
          page, member, member);
    write_page(folder, page, g_string_append(html, "</table>"));
    g_string_append_printf(index,
                           "<tr><td class=\"indexkey\">unit%u/<a class=\"el\" href=\"%s\">%s</a></td></tr>\n",
                           file / FILES_IN_A_FOLDER, page, name);
  }
  write_page(folder, "files.html", g_string_append(index, "</table>"));
}

void model_write_sources(const Model *model, const char *folder) {
  enum { MOST_FUNCTIONS = 80 };
  g_autofree guint *first = index_links(model);
  for (guint file = 0; file < model->n_files; file++) {
    g_autofree char *name = model_name(file);
    g_autofree char *unit = g_strdup_printf("%s/unit%u", folder, file / FILES_IN_A_FOLDER);
    g_autoptr(GString) code = g_string_new("#pragma once\n#include <stddef.h>\n");
    for (guint i = first[file]; i < first[file + 1]; i++) {
      guint to = g_array_index(model->links, Link, i).to;
      g_string_append_printf(code, "#include \"../unit%u/part%u.%c\"\n", to / FILES_IN_A_FOLDER, to,
                             extension(to));
    }
    for (guint function = 0; function < file % MOST_FUNCTIONS; function++)
      g_string_append_printf(code, "size_t part%u_function%u(void); /* Counts. */\n", file, function);
    write_file(unit, name, code->str);
  }
}

void model_write_database(const Model *model, const char *folder) {
  g_autoptr(GString) json = g_string_new("[");
  for (guint file = 0; file < model->n_files; file++) {
    if (extension(file) != 'c')
      continue;
    g_autofree char *source = g_strdup_printf("unit%u/part%u.c", file / FILES_IN_A_FOLDER, file);
    g_string_append_printf(json, "%s{\"directory\": \"%s\", \"file\": \"%s\", \"command\": \"cc -w -c %s\"}",
                           file > 0 ? ",\n" : "", folder, source, source);
  }
  write_file(folder, "compile_commands.json", g_string_append(json, "]\n")->str);
}
