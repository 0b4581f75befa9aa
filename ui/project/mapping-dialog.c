/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/project/mapping-dialog.h"

#include "core/edit/mapping/mapping.h"
#include "core/formats/reimport/reimport.h"
#include "core/model/game/behaviour.h"
#include "ui/widgets/form.h"

#include <glib/gi18n.h>

#define LIST_HEIGHT 380
#define LONGEST_LABEL 32

static const struct
{
  const char *label;
  BlRoles roles;
} choices[] = {
  { N_ ("Nothing special"), 0 },
  { N_ ("Solid"), BL_FLAG_SOLID },
  { N_ ("Solid, not drawn"), BL_FLAG_SOLID | BL_ROLE_MARKER },
  { N_ ("One-way platform"), BL_FLAG_ONE_WAY },
  { N_ ("Ladder"), BL_FLAG_LADDER },
  { N_ ("Close terrain"), BL_FLAG_CLOSE },
  { N_ ("Top-down hero"), BL_ROLE_HERO },
  { N_ ("Platformer hero"), BL_ROLE_PLATFORMER },
  { N_ ("Pickup"), BL_FLAG_PICKUP },
  { N_ ("Hazard"), BL_FLAG_HAZARD },
  { N_ ("Exit"), BL_ROLE_EXIT },
  { N_ ("Patrol"), BL_ROLE_PATROL },
  { N_ ("Marker, not drawn"), BL_ROLE_MARKER },
  { N_ ("Scenery, with plain properties"), BL_ROLE_SCENERY },
};

/* The stock types follow those choices, by the names that rules know them by. */
static guint
count_choices (void)
{
  return G_N_ELEMENTS (choices) + bl_stock_types ()->len - BL_BEHAVIOUR_COUNT;
}

static BlRoles
get_choice_roles (guint index)
{
  return index < G_N_ELEMENTS (choices)
             ? choices[index].roles
             : (BlRoles) 1 << (BL_FIRST_STOCK_ROLE + index - G_N_ELEMENTS (choices));
}

typedef struct
{
  char *subject;
  GtkDropDown *choice;
  guint first_choice;
} Row;

typedef struct
{
  BlForm *form;
  GArray *rows; /* Row */
  GtkEditable *tiles;
  GtkDropDown *tiles_choice;
  const BlMappingQuestion *question;
  gpointer data;
} Dialog;

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;

  for (guint i = 0; i < dialog->rows->len; i++)
    g_free (g_array_index (dialog->rows, Row, i).subject);
  g_array_unref (dialog->rows);
  if (dialog->question->free != NULL)
    dialog->question->free (dialog->data);
  g_free (dialog);
}

/* Roles from the command line that the list does not have come last, as they were typed. `no_role`
 * can replace the first choice's label. */
static GtkDropDown *
add_choice (GtkGrid *fields, const char *label, BlRoles roles, const char *no_role)
{
  g_autofree const char **labels = g_new0 (const char *, count_choices () + 2);
  g_autofree char *typed = bl_roles_to_string (roles);
  guint selected = count_choices ();

  for (guint i = 0; i < count_choices (); i++)
    {
      labels[i] = i < G_N_ELEMENTS (choices) ? _ (choices[i].label)
                                             : bl_roles_get_stock_type (get_choice_roles (i))->name;
      selected = get_choice_roles (i) == roles ? i : selected;
    }
  if (no_role != NULL)
    labels[0] = no_role;
  if (selected == count_choices ())
    labels[selected] = typed;
  return bl_fields_add_choice (fields, label, labels, selected);
}

static void
add_row (Dialog *dialog, GtkGrid *fields, const BlProject *project, BlSubjectKind kind, const char *name)
{
  Row row = { bl_mapping_subject (kind, name) };
  const BlProperty *known = bl_properties_find (project->mappings, row.subject);
  g_autofree char *start = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), LONGEST_LABEL));
  g_autoptr (GString) label = g_string_new (g_strdelimit (start, "\r\n", ' '));
  BlMapping mapping = { 0 };

  if (known != NULL)
    bl_mapping_parse (known->name, known->value, &mapping, NULL);
  else if (kind == BL_SUBJECT_TYPE && bl_project_type_index (project, name) >= 0)
    mapping.roles = bl_stock_type_role (name);
  else
    mapping.roles = bl_project_find_assumed_roles (project, kind, name);
  if (strlen (start) < strlen (name))
    g_string_append (label, "…");
  g_string_replace (label, "_", "__", 0); /* or it would be a mnemonic */
  row.choice = add_choice (fields, label->str, mapping.roles,
                           kind == BL_SUBJECT_OBJECT && known == NULL ? _ ("As its type") : NULL);
  row.first_choice = gtk_drop_down_get_selected (row.choice);
  g_array_append_val (dialog->rows, row);
}

static GtkWidget *
create_list (Dialog *dialog, const BlProject *project)
{
  static const struct
  {
    BlSubjectKind kind;
    const char *heading;
  } sections[] = {
    { BL_SUBJECT_LAYER, N_ ("Layers") },
    { BL_SUBJECT_TYPE, N_ ("Types of objects and tiles") },
    { BL_SUBJECT_OBJECT, N_ ("Objects by name") },
    { BL_SUBJECT_PROPERTY, N_ ("Properties") },
    { BL_SUBJECT_TILES, N_ ("Tiles") },
  };
  GtkGrid *fields = bl_fields_new ();

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      g_autoptr (GPtrArray) names = bl_project_list_names (project, sections[i].kind);

      if (names->len > 0)
        bl_fields_add_heading (fields, _ (sections[i].heading));
      for (guint name = 0; name < names->len; name++)
        add_row (dialog, fields, project, sections[i].kind, names->pdata[name]);
    }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", fields, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "vscrollbar-policy", GTK_POLICY_ALWAYS, "overlay-scrolling", FALSE,
                       "propagate-natural-height", TRUE, "max-content-height", LIST_HEIGHT, NULL);
}

/* Returns NULL if no tiles are named. */
static char *
get_tiles_subject (const Dialog *dialog)
{
  const char *text = gtk_editable_get_text (dialog->tiles);

  return *text == '\0' ? NULL : bl_mapping_subject (BL_SUBJECT_TILES, text);
}

static void
check_tiles (Dialog *dialog)
{
  g_autofree char *subject = get_tiles_subject (dialog);
  g_autoptr (GError) error = NULL;
  BlMapping mapping;

  if (subject != NULL)
    bl_mapping_parse (subject, "", &mapping, &error);
  bl_form_set_problem (dialog->form, error == NULL ? NULL : error->message);
}

static void
take_choice (BlProperties **mappings, const char *subject, GtkDropDown *choice)
{
  g_autofree char *roles = bl_roles_to_string (get_choice_roles (gtk_drop_down_get_selected (choice)));

  bl_properties_set (mappings, subject, BL_PROPERTY_STRING, roles);
}

static gboolean
answer (gpointer window, BlForm *form, gpointer data)
{
  const Dialog *dialog = data;
  g_autofree char *tiles = get_tiles_subject (dialog);
  g_autoptr (BlProperties) changed = NULL;

  for (guint i = 0; i < dialog->rows->len; i++)
    {
      const Row *row = &g_array_index (dialog->rows, Row, i);

      if (gtk_drop_down_get_selected (row->choice) != row->first_choice)
        take_choice (&changed, row->subject, row->choice);
    }
  if (tiles != NULL)
    take_choice (&changed, tiles, dialog->tiles_choice);
  dialog->question->answered (window, changed, dialog->data);
  return TRUE;
}

void
bl_window_ask_for_mappings (BlWindow *window, const BlMappingQuestion *question, const BlProject *project,
                            gpointer data)
{
  Dialog *dialog = g_new0 (Dialog, 1);

  dialog->form = bl_form_new (window, _ (question->title), _ (question->accept));
  dialog->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  dialog->question = question;
  dialog->data = data;

  GtkGrid *fields = bl_form_get_fields (dialog->form);

  bl_fields_add_note (fields, _ (question->note));
  bl_fields_add (fields, NULL, create_list (dialog, project));
  bl_fields_add_heading (fields, _ ("Tiles without a name"));
  dialog->tiles = bl_fields_add_entry (fields, _ ("Tile _ids"), "");
  gtk_entry_set_placeholder_text (GTK_ENTRY (dialog->tiles), _ ("3,16-19 or Tileset/3,16-19"));
  dialog->tiles_choice = add_choice (fields, _ ("_They are"), BL_FLAG_SOLID, NULL);
  g_signal_connect_swapped (dialog->tiles, "changed", G_CALLBACK (check_tiles), dialog);
  bl_form_on_accept (dialog->form, answer, dialog, free_dialog);
  gtk_window_present (GTK_WINDOW (dialog->form));
}

static void
apply (BlWindow *window, const BlProperties *changed, gpointer unused)
{
  if (changed == NULL)
    return;

  BlDocument *document = bl_window_get_document (window);
  g_autoptr (BlTask) task = bl_task_new (NULL);
  g_auto (GStrv) unmatched =
      bl_project_map_names (bl_document_begin (document, _ ("Map Imported Names")), changed, task);

  bl_document_commit (document);
  for (char **subject = unmatched; *subject != NULL; subject++)
    bl_task_warn (task, _ ("Nothing matches “%s”"), *subject);
  bl_status_line_show_warnings (bl_window_get_status_line (window), bl_task_get_warnings (task));
}

void
bl_window_map_names (BlWindow *window)
{
  static const BlMappingQuestion question = {
    N_ ("Map Imported Names"), N_ ("_Apply"),
    N_ ("Say what the map’s own names mean. The project remembers this for the next map that is "
        "opened from it. Taking away a meaning that you gave changes only those maps."),
    apply
  };

  bl_window_ask_for_mappings (window, &question, bl_document_get_project (bl_window_get_document (window)),
                              NULL);
}
