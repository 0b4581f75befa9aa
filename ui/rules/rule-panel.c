/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The Rules panel: the rules of the selected object, the chosen actor type, the level or the stamp's tile, as
 * forms or as text. */
#include "ui/properties/subject.h"
#include "ui/rules/mistake-watch.h"
#include "ui/rules/rule-card.h"
#include "ui/rules/rule-menus.h"
#include "ui/shell/panel.h"
#include "ui/widgets/text-box.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define HANGING_INDENT 16
#define RULE_GAP 4

#define BL_TYPE_RULE_PANEL (bl_rule_panel_get_type ())
G_DECLARE_FINAL_TYPE (BlRulePanel, bl_rule_panel, BL, RULE_PANEL, GtkBox)

struct _BlRulePanel
{
  GtkBox parent;
  BlEditorState *state;
  GtkDropDown *kind;
  GtkLabel *subject;
  GtkToggleButton *text_switch;
  GtkMenuButton *add_button;
  GtkStack *pages;
  GtkScrolledWindow *forms;
  GtkViewport *viewport;
  GtkWidget *page;
  GtkLabel *note;
  GtkBox *own;
  GtkWidget *type_bar;
  GtkLabel *type_heading;
  GtkBox *inherited;
  GtkWidget *text_page;
  GtkScrolledWindow *text_scroller;
  GtkWidget *text;
  GtkLabel *text_mistake;

  /* What is shown lags behind the state until the main loop is idle, so that no button is destroyed inside
   * its own signal. */
  BlOwner owner;
  GtkWidget *marked; /* the card that the user was last taken to, or NULL */
  guint refresh_source;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (BlRulePanel, bl_rule_panel, GTK_TYPE_BOX)

/* These are in the order of the list. */
static const BlOwnerKind kinds[] = { BL_OWNER_OBJECT, BL_OWNER_TYPE, BL_OWNER_LEVEL, BL_OWNER_TILE };

/* A layer and a tileset have no rules, so the level's and the tile's stand in. */
static guint
find_kind (BlEditorState *state)
{
  static const guint places[] = {
    [BL_OWNER_TYPE] = 1, [BL_OWNER_LAYER] = 2,   [BL_OWNER_LEVEL] = 2,
    [BL_OWNER_TILE] = 3, [BL_OWNER_TILESET] = 3,
  };

  return places[bl_editor_get_subject (state)];
}

static const GPtrArray *
get_counters (BlRulePanel *panel)
{
  return bl_mistake_watch_get_counters (bl_editor_get_mistake_watch (panel->state));
}

static const char *
find_note (BlRulePanel *panel, const BlRuleOwner *owner)
{
  if (owner != NULL && gtk_widget_get_first_child (GTK_WIDGET (panel->own)) != NULL)
    return NULL;
  if (owner != NULL)
    return gtk_widget_get_visible (panel->type_bar) ? _ ("No rules of its own. Add one with +.")
                                                    : _ ("No rules. Add one with +.");
  switch (kinds[find_kind (panel->state)])
    {
    case BL_OWNER_OBJECT:
      return _ ("Select one object (V) to give it rules.");
    case BL_OWNER_TYPE:
      return _ ("Choose a type in the Actors panel.");
    default:
      return _ ("Choose a tile in the Tilesets panel.");
    }
}

static void
show_forms (BlRulePanel *panel, const BlRuleOwner *owner)
{
  BlRuleOwner as_type = owner == NULL ? (BlRuleOwner){ 0 } : *owner;

  as_type.type = as_type.object == NULL ? NULL : bl_project_find_type (as_type.project, as_type.object->type);

  g_autofree char *heading =
      as_type.type == NULL ? NULL : g_strdup_printf (_ ("From “%s”"), as_type.type->name);

  bl_rule_cards_show (panel->own, owner, &(BlRulePlace){ panel->owner }, get_counters (panel));
  bl_rule_cards_show (panel->inherited, as_type.type == NULL ? NULL : &as_type,
                      &(BlRulePlace){ panel->owner, TRUE }, get_counters (panel));
  bl_label_show (panel->type_heading, heading);
  gtk_widget_set_visible (panel->type_bar, heading != NULL);
  bl_label_show (panel->note, find_note (panel, owner));
}

static void
show_text (BlRulePanel *panel, const BlRuleOwner *owner, const GArray *rules)
{
  g_autoptr (GArray) mistakes = bl_rule_mistakes_new ();

  if (get_counters (panel) != NULL)
    bl_rules_check (owner, rules, get_counters (panel), mistakes);

  const BlRuleMistake *first = (const BlRuleMistake *) mistakes->data;
  g_autofree char *message = mistakes->len == 0 ? NULL
                                                : g_strdup_printf (_ ("Line %d, column %d: %s"), first->line,
                                                                   first->column, first->message);

  bl_text_box_show (panel->text, bl_rule_owner_text (owner));
  bl_label_show (panel->text_mistake, message);
}

static GtkWidget *
get_focus (BlRulePanel *panel)
{
  return gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (panel)));
}

static gboolean
holds_focus (BlRulePanel *panel)
{
  return get_focus (panel) != NULL && gtk_widget_is_ancestor (get_focus (panel), panel->page);
}

/* Returns the place of the button that has the keyboard, or NULL. */
static BlRulePlace *
find_focus (BlRulePanel *panel)
{
  GtkWidget *button =
      holds_focus (panel) ? gtk_widget_get_ancestor (get_focus (panel), GTK_TYPE_MENU_BUTTON) : NULL;

  return button == NULL ? NULL : g_memdup2 (bl_rule_button_get_place (button), sizeof (BlRulePlace));
}

static gboolean
reveal (GtkWidget *card, GdkFrameClock *clock, gpointer data)
{
  BlRulePanel *panel = data;
  graphene_rect_t bounds;

  /* A new card has no place until this frame's layout. */
  if (gtk_widget_get_height (card) == 0 || !gtk_widget_compute_bounds (card, panel->page, &bounds))
    return gtk_widget_get_mapped (card);
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (panel->forms), bounds.origin.y - RULE_GAP,
                             bounds.origin.y + bounds.size.height + RULE_GAP);
  return G_SOURCE_REMOVE;
}

static void
mark (BlRulePanel *panel, GtkWidget *card)
{
  if (panel->marked != NULL)
    gtk_widget_remove_css_class (panel->marked, "marked");
  g_set_weak_pointer (&panel->marked, card);
  if (card != NULL)
    gtk_widget_add_css_class (card, "marked");
}

/* GTK would scroll to the top for a button that has no place yet. */
static void
focus_in_place (BlRulePanel *panel, GtkWidget *card, const BlRulePlace *place)
{
  GtkWidget *button = card == NULL ? NULL : bl_rule_card_find_button (card, place);

  gtk_viewport_set_scroll_to_focus (panel->viewport, FALSE);
  gtk_widget_grab_focus (button != NULL ? button : GTK_WIDGET (panel->add_button));
  gtk_viewport_set_scroll_to_focus (panel->viewport, TRUE);
}

static void
go_to (BlRulePanel *panel, const BlRulePlace *place)
{
  GtkWidget *card = bl_rule_cards_find (place->is_inherited ? panel->inherited : panel->own, place->line);

  mark (panel, place->argument == BL_PLACE_RULE ? card : NULL);
  if (place->argument != BL_PLACE_RULE)
    focus_in_place (panel, card, place);
  if (card != NULL)
    gtk_widget_add_tick_callback (card, reveal, panel, NULL);
}

static void
go_to_line (BlRulePanel *panel, int line)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (panel->text));
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_line (buffer, &start, line - 1);
  gtk_text_buffer_place_cursor (buffer, &start);
  gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (panel->text), gtk_text_buffer_get_insert (buffer));
  gtk_widget_grab_focus (panel->text);
}

/* Gives the owner as the project's check sees it. Returns FALSE unless there is just one. */
static gboolean
take_owner (BlRulePanel *panel, BlRuleOwner *owner)
{
  g_autoptr (GArray) owners = bl_editor_list_owners (panel->state, kinds[find_kind (panel->state)]);
  g_autofree char *subject = bl_editor_describe_owners (panel->state, owners);
  BlOwner next = owners->len == 1 ? g_array_index (owners, BlOwner, 0) : (BlOwner){ BL_OWNER_LAYER };

  if (memcmp (&next, &panel->owner, sizeof next) != 0)
    {
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (panel->forms), 0);
      bl_text_box_end_step (panel->text);
    }
  panel->owner = next;
  gtk_label_set_text (panel->subject, subject);
  if (!bl_owner_to_rule_owner (next, bl_editor_state_get_project (panel->state),
                               bl_editor_state_get_level_index (panel->state), owner))
    return FALSE;
  if (next.kind == BL_OWNER_TYPE || next.kind == BL_OWNER_TILE)
    owner->level = NULL;
  return TRUE;
}

static gboolean
refresh (gpointer data)
{
  BlRulePanel *panel = data;

  panel->refresh_source = 0;
  if (!gtk_widget_get_mapped (GTK_WIDGET (panel)))
    return G_SOURCE_REMOVE;

  g_autofree BlRulePlace *aim = bl_editor_take_rule_aim (panel->state);
  g_autofree BlRulePlace *focus = find_focus (panel);
  BlRuleOwner owner;
  gboolean has_owner = take_owner (panel, &owner);
  g_autoptr (GArray) rules = bl_rules_parse (has_owner ? bl_rule_owner_text (&owner) : "");

  if (aim != NULL && aim->is_inherited)
    gtk_toggle_button_set_active (panel->text_switch, FALSE);

  gboolean is_text = has_owner && gtk_toggle_button_get_active (panel->text_switch);

  if (is_text)
    show_text (panel, &owner, rules);
  else
    show_forms (panel, has_owner ? &owner : NULL);
  gtk_stack_set_visible_child (panel->pages, is_text ? panel->text_page : GTK_WIDGET (panel->forms));
  bl_rule_button_set_place (panel->add_button, &(BlRulePlace){ panel->owner, .argument = BL_PLACE_ADD_RULE });
  gtk_widget_set_sensitive (GTK_WIDGET (panel->add_button), has_owner && rules->len < BL_MAX_RULES);
  if (aim != NULL && is_text)
    go_to_line (panel, aim->line);
  else if (aim != NULL)
    go_to (panel, aim);
  else if (focus != NULL && !is_text && !holds_focus (panel))
    focus_in_place (panel, bl_rule_cards_find (panel->own, focus->line), focus);
  return G_SOURCE_REMOVE;
}

static void
queue_refresh (BlRulePanel *panel)
{
  if (panel->refresh_source == 0)
    panel->refresh_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, refresh, panel, NULL);
}

static void
state_changed (BlRulePanel *panel, BlChange what)
{
  if (what == BL_CHANGED_POINTER)
    return;
  if (bl_editor_aims_at_rule (panel->state))
    bl_widget_present_page (panel);
  panel->is_showing = TRUE;
  gtk_drop_down_set_selected (panel->kind, find_kind (panel->state));
  panel->is_showing = FALSE;
  queue_refresh (panel);
}

static void
kind_chosen (BlRulePanel *panel)
{
  if (!panel->is_showing)
    bl_editor_set_subject (panel->state, kinds[gtk_drop_down_get_selected (panel->kind)]);
}

static void
edit_type_clicked (BlRulePanel *panel)
{
  bl_editor_set_subject (panel->state, BL_OWNER_TYPE);
}

static void
text_changed (GtkWidget *box, BlRulePanel *panel)
{
  BlDocument *document = bl_editor_state_get_document (panel->state);
  g_autofree char *text = bl_text_box_dup_text (box);

  bl_owner_set_rules (panel->owner, bl_text_box_begin (box, document, _ ("Type Rules")), text);
  bl_text_box_commit (box, document);
}

static void
bl_rule_panel_finalize (GObject *object)
{
  BlRulePanel *panel = BL_RULE_PANEL (object);

  g_clear_handle_id (&panel->refresh_source, g_source_remove);
  g_clear_weak_pointer (&panel->marked);
  g_object_unref (panel->state);
  G_OBJECT_CLASS (bl_rule_panel_parent_class)->finalize (object);
}

#define BIND(child) gtk_widget_class_bind_template_child (widget_class, BlRulePanel, child)

static void
bl_rule_panel_class_init (BlRulePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = bl_rule_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("rule-panel"));
  BIND (kind);
  BIND (subject);
  BIND (text_switch);
  BIND (add_button);
  BIND (pages);
  BIND (forms);
  BIND (viewport);
  BIND (page);
  BIND (note);
  BIND (own);
  BIND (type_bar);
  BIND (type_heading);
  BIND (inherited);
  BIND (text_page);
  BIND (text_scroller);
  BIND (text_mistake);
  gtk_widget_class_bind_template_callback (widget_class, edit_type_clicked);
  gtk_widget_class_bind_template_callback (widget_class, kind_chosen);
  gtk_widget_class_bind_template_callback (widget_class, queue_refresh);
}

static void
bl_rule_panel_init (BlRulePanel *panel)
{
  gtk_widget_init_template (GTK_WIDGET (panel));
  bl_widget_describe (panel->kind, _ ("Whose rules to show"));
  bl_widget_describe (panel->add_button, _ ("Add a rule"));
  panel->text = bl_text_box_new (G_CALLBACK (text_changed), panel);
  g_object_set (panel->text, "monospace", TRUE, "indent", -HANGING_INDENT, "pixels-below-lines", RULE_GAP,
                NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (panel->text), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Rules"),
                                  -1);
  gtk_scrolled_window_set_child (panel->text_scroller, panel->text);
  g_signal_connect (panel, "map", G_CALLBACK (queue_refresh), NULL);
}

static GtkWidget *
create (BlWindow *window)
{
  BlRulePanel *panel = g_object_new (BL_TYPE_RULE_PANEL, NULL);

  panel->state = g_object_ref (bl_window_get_state (window));
  bl_editor_state_observe (panel->state, G_CALLBACK (state_changed), panel);
  g_signal_connect_object (bl_editor_get_mistake_watch (panel->state), "checked", G_CALLBACK (queue_refresh),
                           panel, G_CONNECT_SWAPPED);
  return GTK_WIDGET (panel);
}

const BlPanel bl_rule_panel = { N_ ("Rules"), BL_DOCK_BOTTOM_RIGHT, create };
