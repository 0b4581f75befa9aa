/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fields of the selected objects, the chosen actor type, or the current layer, level, tile or tileset. */
#include "core/edit/objects/hero-edits.h"
#include "core/edit/objects/object-geometry.h"
#include "ui/objects/pick-tool.h"
#include "ui/properties/field-control.h"
#include "ui/properties/property-dialog.h"
#include "ui/properties/subject.h"
#include "ui/shell/panel.h"
#include "ui/widgets/text-box.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define INDEX_KEY "bl-index"
#define LEAST_LABEL_CHARACTERS 9
#define LABEL_CHARACTERS 14
#define RESET_COLUMN 2
#define TEXT_HEIGHT 76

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
describe_problem (BlPropertiesPanel *panel)
{
  const BlObject *hero = get_object (panel);
  const BlLayer *layer;
  BlMachine machine = bl_editor_state_get_machine (panel->state);

  if (hero == NULL || !bl_object_is_played (bl_editor_state_get_project (panel->state), hero))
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

/* `control` is the one that has changed, or NULL. */
static void
set_field (BlPropertiesPanel *panel, const BlField *field, const char *value, GtkWidget *control)
{
  BlDocument *document = bl_editor_state_get_document (panel->state);
  g_autofree char *label = g_strdup_printf (_ ("Set %s"), field->label);
  BlProject *project = GTK_IS_TEXT_VIEW (control) ? bl_text_box_begin (control, document, label)
                                                  : bl_document_begin (document, label);

  for (guint i = 0; i < panel->owners->len; i++)
    bl_owner_set_field (g_array_index (panel->owners, BlOwner, i), project, field, value);
  if (GTK_IS_TEXT_VIEW (control))
    bl_text_box_commit (control, document);
  else
    bl_document_commit (document);
}

static void
field_changed (gpointer data, guint index, const char *value)
{
  BlPropertiesPanel *panel = data;

  set_field (panel, panel->fields->pdata[index], value, panel->controls->pdata[index]);
}

static const BlField *
get_field (BlPropertiesPanel *panel, GObject *button)
{
  return panel->fields->pdata[GPOINTER_TO_UINT (g_object_get_data (button, INDEX_KEY))];
}

static void
reset_clicked (GObject *button, BlPropertiesPanel *panel)
{
  const BlField *field = get_field (panel, button);
  BlDocument *document = bl_editor_state_get_document (panel->state);
  BlProject *project = bl_document_begin (
      document, field->origin == BL_FIELD_IS_REMOVABLE ? _ ("Remove Property") : _ ("Reset Property"));

  for (guint i = 0; i < panel->owners->len; i++)
    bl_owner_reset_field (g_array_index (panel->owners, BlOwner, i), project, field);
  bl_document_commit (document);
}

/* A button that has left the panel was for something that is no longer shown. */
static void
object_picked (BlEditorState *state, guint id, gpointer button)
{
  BlPropertiesPanel *panel = (BlPropertiesPanel *) gtk_widget_get_ancestor (button, BL_TYPE_PROPERTIES_PANEL);
  g_autofree char *value = g_strdup_printf ("%u", id);

  if (panel != NULL)
    set_field (panel, get_field (panel, button), value, NULL);
}

static void
pick_clicked (GObject *button, BlPropertiesPanel *panel)
{
  bl_window_pick_object (panel->window, object_picked, g_object_ref (button), g_object_unref);
}

static void
add_clicked (BlPropertiesPanel *panel)
{
  bl_property_dialog_open (panel->window, panel->owners);
}

static GtkWidget *
make_button (BlPropertiesPanel *panel, int row, const char *icon, GCallback clicked)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "valign", GTK_ALIGN_START, NULL);

  g_object_set_data (G_OBJECT (button), INDEX_KEY, GINT_TO_POINTER (row));
  g_signal_connect (button, "clicked", clicked, panel);
  return button;
}

/* Returns the control with whatever stands beside or round it. */
static GtkWidget *
frame_control (BlPropertiesPanel *panel, int row, GtkWidget *control)
{
  const BlField *field = panel->fields->pdata[row];

  if (GTK_IS_TEXT_VIEW (control))
    return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", control, "has-frame", TRUE, "min-content-height",
                         TEXT_HEIGHT, NULL);
  if (field->id != BL_FIELD_PROPERTY || field->type != BL_PROPERTY_OBJECT
      || g_array_index (panel->owners, BlOwner, 0).kind == BL_OWNER_TYPE || field->choices == NULL)
    return control;

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *pick = make_button (panel, row, "find-location-symbolic", G_CALLBACK (pick_clicked));
  g_autofree char *tooltip = g_strdup_printf (_ ("Pick “%s” on the canvas"), field->label);

  bl_widget_describe (pick, tooltip);
  gtk_box_append (GTK_BOX (box), control);
  gtk_box_append (GTK_BOX (box), pick);
  return box;
}

static void
add_row (BlPropertiesPanel *panel, int row)
{
  const BlField *field = panel->fields->pdata[row];
  GtkWidget *control = bl_field_control_new (field, field_changed, panel, row);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", field->label, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "width-chars", LEAST_LABEL_CHARACTERS, "max-width-chars",
                    LABEL_CHARACTERS, "mnemonic-widget", control, "tooltip-text", field->label, NULL);

  gtk_accessible_update_relation (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_RELATION_LABELLED_BY, label, NULL,
                                  -1);
  gtk_widget_set_valign (label, field->is_long ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  gtk_widget_set_hexpand (control, TRUE);
  gtk_widget_set_sensitive (control, panel->owners->len == 1 || bl_field_is_for_many (field));
  gtk_grid_attach (panel->grid, label, 0, row, 1, 1);
  gtk_grid_attach (panel->grid, frame_control (panel, row, control), 1, row, 1, 1);
  gtk_grid_attach (panel->grid, make_button (panel, row, "edit-undo-symbolic", G_CALLBACK (reset_clicked)),
                   RESET_COLUMN, row, 1, 1);
  g_ptr_array_add (panel->controls, control);
}

/* Every row keeps room for the button, so that no control changes its size under the pointer. */
static void
show_origin (BlPropertiesPanel *panel, int row)
{
  const BlField *field = panel->fields->pdata[row];
  GtkWidget *button = gtk_grid_get_child_at (panel->grid, RESET_COLUMN, row);
  gboolean is_own = field->origin == BL_FIELD_IS_REMOVABLE;
  gboolean has_button = is_own || field->origin == BL_FIELD_IS_OVERRIDDEN;
  g_autofree char *tooltip =
      g_strdup_printf (is_own ? _ ("Remove “%s”") : _ ("Reset “%s” to its type’s value"), field->label);

  bl_widget_set_css_class (gtk_grid_get_child_at (panel->grid, 0, row), "overridden",
                           field->origin == BL_FIELD_IS_OVERRIDDEN);
  gtk_button_set_icon_name (GTK_BUTTON (button), is_own ? "list-remove-symbolic" : "edit-undo-symbolic");
  bl_widget_describe (button, tooltip);
  if (!has_button && gtk_widget_is_focus (button))
    gtk_widget_grab_focus (panel->controls->pdata[row]);
  gtk_widget_set_child_visible (button, has_button);
}

static gboolean
are_alike (const BlField *a, const BlField *b)
{
  return a->id == b->id && a->type == b->type && g_str_equal (a->label, b->label)
         && (a->is_long || !b->is_long);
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
    {
      if (row < kept)
        bl_field_control_show (panel->controls->pdata[row], fields->pdata[row]);
      else
        add_row (panel, (int) row);
      show_origin (panel, (int) row);
    }
}

static const char *
find_note (BlOwnerKind kind, guint owner_count)
{
  if (owner_count == 0 && kind == BL_OWNER_OBJECT)
    return _ ("Select an object (V) to set how it looks and behaves.");
  if (owner_count == 0 && kind == BL_OWNER_TYPE)
    return _ ("Choose a type in the Actors panel.");
  return _ ("No properties. Add your own with +.");
}

static gboolean
refresh (gpointer data)
{
  BlPropertiesPanel *panel = data;
  BlOwnerKind kind = bl_editor_get_subject (panel->state);
  GArray *owners = bl_editor_list_owners (panel->state, kind);

  panel->refresh_source = 0;
  show_fields (panel, owners,
               owners->len == 0 ? g_ptr_array_new ()
                                : bl_owner_list_fields (g_array_index (owners, BlOwner, 0),
                                                        bl_editor_state_get_project (panel->state)));

  g_autofree char *subject = bl_editor_describe_owners (panel->state, owners);
  g_autofree char *problem = describe_problem (panel);

  gtk_label_set_text (panel->subject, subject);
  gtk_widget_set_sensitive (panel->add_button, owners->len > 0);
  bl_label_show (panel->warning, problem);
  bl_label_show (panel->note, panel->fields->len == 0 ? find_note (kind, owners->len) : NULL);
  return G_SOURCE_REMOVE;
}

static void
kind_chosen (BlPropertiesPanel *panel)
{
  bl_editor_set_subject (panel->state, gtk_drop_down_get_selected (panel->kind));
}

static void
state_changed (BlPropertiesPanel *panel, BlChange what)
{
  gboolean is_selecting =
      what == BL_CHANGED_SELECTION && bl_editor_state_get_selected_objects (panel->state)->len > 0;

  if (what == BL_CHANGED_POINTER)
    return;
  if (is_selecting)
    bl_editor_set_subject (panel->state, BL_OWNER_OBJECT);
  if (is_selecting || gtk_drop_down_get_selected (panel->kind) != bl_editor_get_subject (panel->state))
    bl_widget_present_page (panel);
  gtk_drop_down_set_selected (panel->kind, bl_editor_get_subject (panel->state));
  if (panel->refresh_source == 0)
    panel->refresh_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, refresh, panel, NULL);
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
  gtk_widget_class_bind_template_callback (widget_class, kind_chosen);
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
