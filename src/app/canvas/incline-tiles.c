#include "incline-tiles.h"

#include "incline-snapshot.h"

#include <string.h>

/* In pixels of the widget. */
enum { TILE_SIZE = 256 };

/* Microseconds. A tile that is painted quickly is not worth the memory to keep it without its highlight too.
 */
enum { LONGEST_WAIT = 9000, WORTH_KEEPING = 2500 };

typedef struct {
  InclineTiles *owner; /* NULL once the result is not wanted; guarded by `lock` */
  InclinePicture picture;
  InclineSigns *signs; /* or NULL */
  InclineFrame frame;
  cairo_surface_t *base, *lit;
  gboolean done; /* guarded by `lock` */
} Job;

typedef struct {
  gint64 key;
  int column, row;
  cairo_surface_t *base;  /* without the highlight; NULL unless it was worth keeping */
  cairo_surface_t *shown; /* may be out of date */
  GskRenderNode *node;    /* of `shown`, at the origin and at the present scale */
  gboolean current;
  Job *job;
} Tile;

struct InclineTiles {
  GtkWidget *widget;
  GHashTable *tiles;
  GHashTable
      *stand_ins; /* tiles of an earlier scale, which are shown stretched until all are there; or NULL */
  double stand_in_scale;
  InclinePicture picture;
  double scale;  /* device pixels for each map pixel */
  double factor; /* and for each of the widget's */
  int size;      /* of a tile, in device pixels */
  gboolean finished;
  GPtrArray *unsent; /* jobs that start once the frame is on the screen */
  guint send_source;
  guint redraw_source; /* guarded by `lock` */
};

static GMutex lock;
static GCond job_done;

static void job_clear(gpointer data) {
  Job *job = data;
  incline_picture_clear(&job->picture);
  g_clear_pointer(&job->signs, incline_signs_unref);
  cairo_surface_destroy(job->base);
  cairo_surface_destroy(job->lit);
}

static void job_unref(gpointer job) {
  g_atomic_rc_box_release_full(job, job_clear);
}

static cairo_surface_t *surface_new(int size) {
  return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size, size);
}

/* As bytes: another thread may be using the original through cairo. */
static void copy_pixels(cairo_surface_t *target, cairo_surface_t *original) {
  cairo_surface_flush(target);
  memcpy(cairo_image_surface_get_data(target), cairo_image_surface_get_data(original),
         (gsize)cairo_image_surface_get_stride(target) * (gsize)cairo_image_surface_get_height(target));
  cairo_surface_mark_dirty(target);
}

static void paint_tile(Job *job) {
  cairo_t *cr = cairo_create(job->lit);
  gint64 start = g_get_monotonic_time();
  if (job->base) {
    copy_pixels(job->lit, job->base);
  } else {
    incline_paint_base(cr, &job->picture, &job->frame);
    if (g_get_monotonic_time() - start >= WORTH_KEEPING)
      copy_pixels(job->base = surface_new((int)job->frame.width), job->lit);
  }
  if (job->signs)
    incline_signs_paint(job->signs, cr, &job->frame, FALSE);
  incline_paint_highlight(cr, &job->picture, &job->frame);
  if (job->signs)
    incline_signs_paint(job->signs, cr, &job->frame, TRUE);
  cairo_destroy(cr);
}

static gboolean on_redraw(gpointer data) {
  InclineTiles *self = data;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
  self->redraw_source = 0;
  gtk_widget_queue_draw(self->widget);
  return G_SOURCE_REMOVE;
}

static void run_job(gpointer data, gpointer unused) {
  Job *job = data;
  g_mutex_lock(&lock);
  gboolean wanted = job->owner != NULL;
  g_mutex_unlock(&lock);
  if (wanted)
    paint_tile(job);
  g_mutex_lock(&lock);
  job->done = TRUE;
  if (job->owner && !job->owner->redraw_source)
    job->owner->redraw_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_redraw, job->owner, NULL);
  g_cond_broadcast(&job_done);
  g_mutex_unlock(&lock);
  job_unref(job);
}

static gboolean send_jobs(gpointer data) {
  static GThreadPool *painters;
  InclineTiles *self = data;
  if (!painters)
    painters = g_thread_pool_new(run_job, NULL, (int)MIN(g_get_num_processors(), 8), TRUE, NULL);
  for (guint i = 0; i < self->unsent->len; i++) {
    Job *job = self->unsent->pdata[i];
    if (!job->owner)
      continue;
    /* Allocated here and no sooner, the pixels reuse those of the tiles that this thread has just freed. */
    job->lit = surface_new((int)job->frame.width);
    g_thread_pool_push(painters, g_atomic_rc_box_acquire(job), NULL);
  }
  g_ptr_array_set_size(self->unsent, 0);
  g_clear_handle_id(&self->send_source, g_source_remove);
  return G_SOURCE_REMOVE;
}

static void drop_job(Tile *tile) {
  if (!tile->job)
    return;
  g_mutex_lock(&lock);
  tile->job->owner = NULL;
  g_mutex_unlock(&lock);
  g_clear_pointer(&tile->job, job_unref);
}

static void tile_free(gpointer data) {
  Tile *tile = data;
  drop_job(tile);
  cairo_surface_destroy(tile->base);
  g_clear_pointer(&tile->node, gsk_render_node_unref);
  cairo_surface_destroy(tile->shown);
  g_free(tile);
}

static void tile_show(Tile *tile, cairo_surface_t *surface) {
  g_clear_pointer(&tile->node, gsk_render_node_unref);
  cairo_surface_destroy(tile->shown);
  tile->shown = surface;
}

/* Stretches the surface to `size`, in device pixels. A GPU keeps a texture, but GTK's software renderer
 * converts each of its pixels again in every frame. */
static GskRenderNode *make_node(const InclineTiles *self, cairo_surface_t *surface, InclinePoint size) {
  graphene_rect_t bounds =
      incline_rect_to_graphene((InclineRect){0, 0, size.x / self->factor, size.y / self->factor});
  if (!GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(self->widget)))) {
    g_autoptr(GdkTexture) texture = incline_texture_new_for_surface(surface);
    return gsk_texture_node_new(texture, &bounds);
  }
  GskRenderNode *node = gsk_cairo_node_new(&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context(node);
  cairo_scale(cr, size.x / self->size / self->factor, size.y / self->size / self->factor);
  cairo_set_source_surface(cr, surface, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_destroy(cr);
  return node;
}

static GHashTable *table_new(void) {
  return g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, tile_free);
}

InclineTiles *incline_tiles_new(GtkWidget *widget) {
  g_return_val_if_fail(GTK_IS_WIDGET(widget), NULL);
  InclineTiles *self = g_new0(InclineTiles, 1);
  self->widget = widget;
  self->tiles = table_new();
  self->unsent = g_ptr_array_new_with_free_func(job_unref);
  return self;
}

void incline_tiles_free(InclineTiles *self) {
  g_hash_table_unref(self->tiles);
  g_clear_pointer(&self->stand_ins, g_hash_table_unref);
  g_ptr_array_unref(self->unsent);
  g_clear_handle_id(&self->send_source, g_source_remove);
  g_clear_handle_id(&self->redraw_source, g_source_remove);
  incline_picture_clear(&self->picture);
  g_free(self);
}

gboolean incline_tiles_are_finished(const InclineTiles *self) {
  return self->finished;
}

/* Marks what a new picture makes out of date. Tiles of the same scene stay on show until they are replaced.
 */
static void adopt_picture(InclineTiles *self, const InclinePicture *picture) {
  const InclinePicture *old = &self->picture;
  gboolean same_base = old->scene == picture->scene && old->palette == picture->palette &&
                       old->hide_system == picture->hide_system && old->hide_implied == picture->hide_implied;
  if (same_base && old->highlight == picture->highlight)
    return;
  if (old->scene != picture->scene) {
    g_hash_table_remove_all(self->tiles);
    g_clear_pointer(&self->stand_ins, g_hash_table_unref);
  }
  GHashTableIter iter;
  gpointer value;
  for (g_hash_table_iter_init(&iter, self->tiles); g_hash_table_iter_next(&iter, NULL, &value);) {
    Tile *tile = value;
    drop_job(tile);
    tile->current = FALSE;
    if (!same_base)
      g_clear_pointer(&tile->base, cairo_surface_destroy);
  }
  incline_picture_clear(&self->picture);
  self->picture = incline_picture_copy(picture);
}

/* The first and last column and row that a rectangle of device pixels touches. */
static InclineRect to_grid(const InclineTiles *self, InclineRect pixels) {
  return (InclineRect){floor(pixels.x0 / self->size), floor(pixels.y0 / self->size),
                       floor((pixels.x1 - 1) / self->size), floor((pixels.y1 - 1) / self->size)};
}

static gboolean is_far_away(gpointer key, gpointer value, gpointer grid) {
  const Tile *tile = value;
  return !incline_rect_overlaps(*(InclineRect *)grid,
                                (InclineRect){tile->column, tile->row, tile->column, tile->row});
}

static Tile *get_tile(InclineTiles *self, InclineSigns *signs, int column, int row) {
  gint64 key = (gint64)row * G_MAXINT + column;
  Tile *tile = g_hash_table_lookup(self->tiles, &key);
  if (!tile) {
    tile = g_new0(Tile, 1);
    *tile = (Tile){key, column, row};
    g_hash_table_add(self->tiles, tile);
  }
  if (!tile->current && !tile->job) {
    Job *job = tile->job = g_atomic_rc_box_new0(Job);
    *job = (Job){.owner = self,
                 .picture = incline_picture_copy(&self->picture),
                 .signs = signs ? incline_signs_ref(signs) : NULL,
                 .frame = {.scale = self->scale,
                           .origin = {(double)column * self->size, (double)row * self->size},
                           .width = self->size,
                           .height = self->size,
                           .draft = TRUE},
                 .base = cairo_surface_reference(tile->base)};
    g_ptr_array_add(self->unsent, g_atomic_rc_box_acquire(job));
  }
  return tile;
}

/* Takes the results that arrive by `deadline`. */
static void collect(InclineTiles *self, GPtrArray *visible, gint64 deadline) {
  g_mutex_lock(&lock);
  for (guint i = 0; i < visible->len; i++) {
    const Job *job = ((Tile *)visible->pdata[i])->job;
    while (job && !job->done && deadline && g_cond_wait_until(&job_done, &lock, deadline))
      ;
  }
  self->finished = TRUE;
  for (guint i = 0; i < visible->len; i++) {
    Tile *tile = visible->pdata[i];
    if (tile->job && tile->job->done) {
      cairo_surface_destroy(tile->base);
      tile->base = cairo_surface_reference(tile->job->base);
      tile_show(tile, cairo_surface_reference(tile->job->lit));
      tile->current = TRUE;
      g_clear_pointer(&tile->job, job_unref);
    }
    self->finished &= tile->current;
  }
  g_clear_handle_id(&self->redraw_source, g_source_remove);
  g_mutex_unlock(&lock);
}

static GPtrArray *request_visible(InclineTiles *self, InclineSigns *signs, InclineRect view) {
  const double overhang = 16;
  InclineRect near = incline_rect_grow(to_grid(self, view), 1), grid = to_grid(self, view);
  double reach = overhang + (signs ? INCLINE_SIGNS_REACH : 0);
  InclineRect drawn =
      incline_rect_scale(incline_rect_grow(self->picture.scene->bounds, overhang), self->scale);
  InclineRect content = to_grid(self, incline_rect_grow(drawn, reach * self->factor));
  g_hash_table_foreach_remove(self->tiles, is_far_away, &near);
  GPtrArray *visible = g_ptr_array_new();
  for (int row = (int)MAX(grid.y0, content.y0); row <= MIN(grid.y1, content.y1); row++)
    for (int column = (int)MAX(grid.x0, content.x0); column <= MIN(grid.x1, content.x1); column++)
      g_ptr_array_add(visible, get_tile(self, signs, column, row));
  return visible;
}

static void paint_missing(InclineTiles *self, GPtrArray *visible) {
  gboolean is_new = self->unsent->len > 0 && !self->send_source;
  if (!self->stand_ins)
    send_jobs(self);
  else if (is_new)
    self->send_source = g_idle_add(send_jobs, self);
  collect(self, visible, is_new && !self->stand_ins ? g_get_monotonic_time() + LONGEST_WAIT : 0);
}

/* The tiles stand in for those of the new scale, unless they were still waiting behind stand-ins themselves.
 */
static void change_scale(InclineTiles *self, const InclinePixelGrid *grid) {
  if (!self->stand_ins && g_hash_table_size(self->tiles) > 0) {
    self->stand_ins = g_hash_table_ref(self->tiles);
    self->stand_in_scale = self->scale;
  }
  if (grid->factor != self->factor)
    g_clear_pointer(&self->stand_ins, g_hash_table_unref);
  g_hash_table_unref(self->tiles);
  self->tiles = table_new();
  self->scale = grid->frame.scale;
  self->factor = grid->factor;
  self->size = (int)round(TILE_SIZE * grid->factor);
  if (!self->stand_ins)
    return;
  GHashTableIter iter;
  gpointer value;
  for (g_hash_table_iter_init(&iter, self->stand_ins); g_hash_table_iter_next(&iter, NULL, &value);) {
    Tile *tile = value;
    drop_job(tile);
    g_clear_pointer(&tile->base, cairo_surface_destroy);
    g_clear_pointer(&tile->node, gsk_render_node_unref);
  }
}

/* A tile of any scale lies on whole pixels, so that it meets its neighbours without a seam. */
static void append_tile(InclineTiles *self, GtkSnapshot *snapshot, Tile *tile, double tile_scale,
                        const InclinePixelGrid *grid) {
  double side = self->size * (self->scale / tile_scale);
  InclinePoint origin = grid->frame.origin;
  InclineRect pixels = {round(tile->column * side) - origin.x, round(tile->row * side) - origin.y,
                        round((tile->column + 1) * side) - origin.x,
                        round((tile->row + 1) * side) - origin.y};
  InclinePoint size = {incline_rect_width(pixels), incline_rect_height(pixels)};
  if (!tile->shown || size.x == 0 || size.y == 0 ||
      !incline_rect_overlaps(pixels, (InclineRect){0, 0, grid->frame.width, grid->frame.height}))
    return;
  tile->node = tile->node ? tile->node : make_node(self, tile->shown, size);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)(grid->corner.x + pixels.x0 / grid->factor),
                                                        (float)(grid->corner.y + pixels.y0 / grid->factor)));
  gtk_snapshot_append_node(snapshot, tile->node);
  gtk_snapshot_restore(snapshot);
}

static void append_stand_ins(InclineTiles *self, GtkSnapshot *snapshot, const InclinePixelGrid *grid) {
  GHashTableIter iter;
  gpointer tile;
  for (g_hash_table_iter_init(&iter, self->stand_ins); g_hash_table_iter_next(&iter, NULL, &tile);)
    append_tile(self, snapshot, tile, self->stand_in_scale, grid);
}

void incline_tiles_snapshot(InclineTiles *self, GtkSnapshot *snapshot, const InclinePicture *picture,
                            InclineSigns *signs, const InclinePixelGrid *grid) {
  g_return_if_fail(picture->scene != NULL && grid->frame.scale > 0);
  const InclineFrame *frame = &grid->frame;
  adopt_picture(self, picture);
  if (frame->scale != self->scale || grid->factor != self->factor)
    change_scale(self, grid);
  g_autoptr(GPtrArray) visible =
      request_visible(self, signs,
                      (InclineRect){frame->origin.x, frame->origin.y, frame->origin.x + frame->width,
                                    frame->origin.y + frame->height});
  paint_missing(self, visible);
  if (self->finished)
    g_clear_pointer(&self->stand_ins, g_hash_table_unref);

  GdkRGBA background = incline_colour_to_rgba(picture->palette->background, 1);
  gtk_snapshot_append_color(snapshot, &background,
                            &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(self->widget),
                                                (float)gtk_widget_get_height(self->widget)));
  if (self->stand_ins)
    append_stand_ins(self, snapshot, grid);
  for (guint i = 0; i < visible->len; i++)
    append_tile(self, snapshot, visible->pdata[i], self->scale, grid);
}
