/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fields of the selected objects, or the properties of the current layer, level, tile or tileset. */
#include "core/edit/objects/hero-edits.h"
#include "core/edit/objects/object-geometry.h"
#include "ui/properties/field-control.h"
#include "ui/properties/property-dialog.h"
#include "ui/shell/panel.h"
#include "ui/tilesets/current-tiles.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define INDEX_KEY "bl-index"
#define LABEL_CHARACTERS 14

#define BL_TYPE_PROPERTIES_PANEL (bl_properties_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlPropertiesPanel, bl_properties_panel, BL, PROPERTIES_PANEL, GtkBox)

struct _BlPropertiesPanel
{
  GtkBox parent;
  BlWindow *window;
  BlEditorState *state;
  GtkDropDown *kind;
  GtkLabel *subject;
  GtkWidget *add_button;
  GtkLabel *note;
  GtkLabel *warning;
  GtkGrid *grid;

  /* These hold what is shown. They lag behind the state until the main loop is idle, so that no control is
   * destroyed inside its own signal. */
  GArray *owners;
  GPtrArray *fields;
  GPtrArray *controls;
  guint refresh_source;
};

G_DEFINE_FINAL_TYPE (BlPropertiesPanel, bl_properties_panel, GTK_TYPE_BOX)

static GArray *
find_owners (BlPropertiesPanel *panel)
{
  BlEditorState *state = panel->state;
  const GArray *selected = bl_editor_state_get_selected_objects (state);
  GArray *owners = g_array_new (FALSE, FALSE, sizeof (BlOwner));
  BlOwner owner = { gtk_drop_down_get_selected (panel->kind), bl_editor_state_get_level_index (state) };
  BlCell tile = bl_editor_chosen_tile (state);

  if (owner.kind == BL_OWNER_LAYER)
    owner.id = bl_editor_state_get_layer_id (state);
  else if (owner.kind == BL_OWNER_TILE || owner.kind == BL_OWNER_TILESET)
    owner =
        (BlOwner){ owner.kind, bl_project_tileset_index (bl_editor_state_get_project (state), tile.tileset),
                   tile.tile };
  for (guint i = 0; owner.kind == BL_OWNER_OBJECT && i < selected->len; i++)
    g_array_append_vals (owners, &(BlOwner){ owner.kind, owner.index, g_array_index (selected, guint, i) },
                         1);
  if (owner.kind != BL_OWNER_OBJECT
      && bl_owner_get_properties (owner, bl_editor_state_get_project (state)) != NULL)
    g_array_append_val (owners, owner);
  return owners;
}

static const BlObject *
get_object (BlPropertiesPanel *panel)
{
  const BlOwner *owner = (const BlOwner *) panel->owners->data;
  const BlLayer *layer;

  return panel->owners->len > 0 && owner->kind == BL_OWNER_OBJECT
             ? bl_level_find_object (bl_editor_state_get_level (panel->state), owner->id, &layer)
             : NULL;
}

static char *
describe_subject (BlPropertiesPanel *panel)
{
  guint count = panel->owners->len;

  if (count != 1)
    return count == 0 ? g_strdup ("") : g_strdup_printf (ngettext ("%u object", "%u objects", count), count);

  BlOwner owner = g_array_index (panel->owners, BlOwner, 0);

  switch (owner.kind)
    {
    case BL_OWNER_OBJECT:
      return bl_object_describe (get_object (panel));
    case BL_OWNER_LAYER:
      return g_strdup (bl_editor_state_get_layer (panel->state)->name);
    case BL_OWNER_LEVEL:
      return g_strdup (bl_editor_state_get_level (panel->state)->name);
    case BL_OWNER_TILE:
      return g_strdup_printf ("%u", owner.id);
    default:
      return g_strdup (
          bl_project_get_tileset (bl_editor_state_get_project (panel->state), owner.index)->name);
    }
}

static char *
describe_problem (BlPropertiesPanel *panel)
{
  const BlObject *hero = get_object (panel);
  const BlLayer *layer;
  BlMachine machine = bl_editor_state_get_machine (panel->state);

  if (hero == NULL || bl_object_behaviour (hero) != BL_BEHAVIOUR_HERO)
    return NULL;
  if (hero
      != bl_level_find_hero (bl_editor_state_get_project (panel->state),
                             bl_editor_state_get_level (panel->state), machine, &layer))
    return g_strdup (_ ("Only the level’s first hero with a picture is played."));

  int most = MAX (bl_hero_outruns_camera (bl_editor_state_get_project (panel->state), hero,
                                          BL_PARAMETER_HERO_SPEED, machine),
                  bl_hero_outruns_camera (bl_editor_state_get_project (panel->state), hero,
                                          BL_PARAMETER_FALL_SPEED, machine));

  return most == 0 ? NULL
                   : g_strdup_printf (_ ("The camera will lag: %s scrolls %d pixels a second."),
                                      bl_machine_info (machine)->name, most);
}

static void
field_changed (gpointer data, guint index, const char *value)
{
  BlPropertiesPanel *panel = data;
  const BlField *field = panel->fields->pdata[index];
  BlDocument *document = bl_editor_state_get_document (panel->state);
  g_autofree char *label = g_strdup_printf (_ ("Set %s"), field->label);
  BlProject *project = bl_document_begin (document, label);

  for (guint i = 0; i < panel->owners->len; i++)
    bl_owner_set_field (g_array_index (panel->owners, BlOwner, i), project, field, value);
  bl_document_commit (document);
}

static void
remove_clicked (GObject *button, BlPropertiesPanel *panel)
{
  const BlField *field = panel->fields->pdata[GPOINTER_TO_UINT (g_object_get_data (button, INDEX_KEY))];
  BlDocument *document = bl_editor_state_get_document (panel->state);
  BlProject *project = bl_document_begin (document, _ ("Remove Property"));

  for (guint i = 0; i < panel->owners->len; i++)
    bl_properties_remove (bl_owner_edit_properties (g_array_index (panel->owners, BlOwner, i), project),
                          field->label);
  bl_document_commit (document);
}

static void
add_clicked (BlPropertiesPanel *panel)
{
  bl_property_dialog_open (panel->window, panel->owners);
}

static void
add_row (BlPropertiesPanel *panel, int row)
{
  const BlField *field = panel->fields->pdata[row];
  GtkWidget *control = bl_field_control_new (field, field_changed, panel, row);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", field->label, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                    "max-width-chars", LABEL_CHARACTERS, "mnemonic-widget", control, NULL);
  gboolean is_own = field->id == BL_FIELD_PROPERTY;

  gtk_accessible_update_relation (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_RELATION_LABELLED_BY, label, NULL,
                                  -1);
  gtk_widget_set_hexpand (control, TRUE);
  gtk_widget_set_sensitive (control, panel->owners->len == 1 || bl_field_is_for_many (field));
  gtk_grid_attach (panel->grid, label, 0, row, 1, 1);
  gtk_grid_attach (panel->grid, control, 1, row, is_own ? 1 : 2, 1);
  g_ptr_array_add (panel->controls, control);
  if (!is_own)
    return;

  GtkWidget *remove =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "has-frame", FALSE, NULL);
  g_autofree char *tooltip = g_strdup_printf (_ ("Remove “%s”"), field->label);

  bl_widget_describe (remove, tooltip);
  g_object_set_data (G_OBJECT (remove), INDEX_KEY, GINT_TO_POINTER (row));
  g_signal_connect (remove, "clicked", G_CALLBACK (remove_clicked), panel);
  gtk_grid_attach (panel->grid, remove, 2, row, 1, 1);
}

static gboolean
are_alike (const BlField *a, const BlField *b)
{
  return a->id == b->id && a->type == b->type && g_str_equal (a->label, b->label);
}

/* Rows that stay the same keep their controls, and so the keyboard's focus. */
static void
show_fields (BlPropertiesPanel *panel, GArray *owners, GPtrArray *fields)
{
  gboolean is_same = owners->len > 0 && owners->len == panel->owners->len
                     && memcmp (owners->data, panel->owners->data, owners->len * sizeof (BlOwner)) == 0;
  guint kept = 0;

  while (is_same && kept < MIN (fields->len, panel->fields->len)
         && are_alike (fields->pdata[kept], panel->fields->pdata[kept]))
    kept++;
  for (guint row = panel->fields->len; row-- > kept;)
    {
      gtk_widget_set_visible (panel->controls->pdata[row], FALSE);
      gtk_grid_remove_row (panel->grid, (int) row);
    }
  g_ptr_array_set_size (panel->controls, (int) kept);
  g_array_unref (panel->owners);
  g_ptr_array_unref (panel->fields);
  panel->owners = owners;
  panel->fields = fields;
  for (guint row = 0; row < fields->len; row++)
    if (row < kept)
      bl_field_control_show (panel->controls->pdata[row], fields->pdata[row]);
    else
      add_row (panel, (int) row);
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text == NULL ? "" : text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static gboolean
refresh (gpointer data)
{
  BlPropertiesPanel *panel = data;
  GArray *owners = find_owners (panel);
  gboolean wants_object = owners->len == 0 && gtk_drop_down_get_selected (panel->kind) == BL_OWNER_OBJECT;

  panel->refresh_source = 0;
  show_fields (panel, owners,
               owners->len == 0 ? g_ptr_array_new ()
                                : bl_owner_list_fields (g_array_index (owners, BlOwner, 0),
                                                        bl_editor_state_get_project (panel->state)));

  g_autofree char *subject = describe_subject (panel);
  g_autofree char *problem = describe_problem (panel);
  const char *note = wants_object ? _ ("Select an object (V) to set how it looks and behaves.")
                                  : _ ("No properties. Add your own with +.");

  gtk_label_set_text (panel->subject, subject);
  gtk_widget_set_sensitive (panel->add_button, owners->len > 0);
  show_text (panel->warning, problem);
  show_text (panel->note, panel->fields->len == 0 ? note : NULL);
  return G_SOURCE_REMOVE;
}

static void
queue_refresh (BlPropertiesPanel *panel)
{
  if (panel->refresh_source == 0)
    panel->refresh_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, refresh, panel, NULL);
}

static void
state_changed (BlPropertiesPanel *panel, BlChange what)
{
  GtkWidget *dock = gtk_widget_get_ancestor (GTK_WIDGET (panel), GTK_TYPE_NOTEBOOK);

  if (what == BL_CHANGED_POINTER)
    return;
  if (what == BL_CHANGED_SELECTION && bl_editor_state_get_selected_objects (panel->state)->len > 0
      && dock != NULL)
    {
      gtk_drop_down_set_selected (panel->kind, BL_OWNER_OBJECT);
      gtk_notebook_set_current_page (GTK_NOTEBOOK (dock),
                                     gtk_notebook_page_num (GTK_NOTEBOOK (dock), GTK_WIDGET (panel)));
    }
  queue_refresh (panel);
}

static void
bl_properties_panel_finalize (GObject *object)
{
  BlPropertiesPanel *panel = BL_PROPERTIES_PANEL (object);

  g_clear_handle_id (&panel->refresh_source, g_source_remove);
  g_array_unref (panel->owners);
  g_ptr_array_unref (panel->fields);
  g_ptr_array_unref (panel->controls);
  g_object_unref (panel->state);
  G_OBJECT_CLASS (bl_properties_panel_parent_class)->finalize (object);
}

static void
bl_properties_panel_class_init (BlPropertiesPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_properties_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("properties-panel"));
  gtk_widget_class_bind_template_child (widget_class, BlPropertiesPanel, kind);
  gtk_widget_class_bind_template_child (widget_class, BlPropertiesPanel, subject);
  gtk_widget_class_bind_template_child (widget_class, BlPropertiesPanel, add_button);
  gtk_widget_class_bind_template_child (widget_class, BlPropertiesPanel, note);
  gtk_widget_class_bind_template_child (widget_class, BlPropertiesPanel, warning);
  gtk_widget_class_bind_template_child (widget_class, BlPropertiesPanel, grid);
  gtk_widget_class_bind_template_callback (widget_class, add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, queue_refresh);
}

static void
bl_properties_panel_init (BlPropertiesPanel *panel)
{
  panel->owners = g_array_new (FALSE, FALSE, sizeof (BlOwner));
  panel->fields = g_ptr_array_new ();
  panel->controls = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (panel));
  bl_widget_describe (panel->kind, _ ("Whose properties to show"));
}

static GtkWidget *
create (BlWindow *window)
{
  BlPropertiesPanel *panel = g_object_new (BL_TYPE_PROPERTIES_PANEL, NULL);

  panel->window = window;
  panel->state = g_object_ref (bl_window_get_state (window));
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  return GTK_WIDGET (panel);
}

const BlPanel bl_properties_panel = { N_ ("Properties"), BL_DOCK_BOTTOM_LEFT, create };
