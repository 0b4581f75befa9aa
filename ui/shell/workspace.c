/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/shell/workspace.h"

#include "ui/project/start-page.h"
#include "ui/rules/mistake-button.h"
#include "ui/shell/actions/menu-bar.h"
#include "ui/shell/layout.h"
#include "ui/shell/run-bar.h"
#include "ui/shell/toolbar.h"
#include "ui/tools/option-bar.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define BL_TYPE_WORKSPACE (bl_workspace_get_type ())
G_DECLARE_FINAL_TYPE (BlWorkspace, bl_workspace, BL, WORKSPACE, GtkBox)

struct _BlWorkspace
{
  GtkBox parent;

  BlWindow *window;

  GtkStack *pages;
  GtkBox *editor_page;
  GtkBox *canvas_column;
  GtkScrolledWindow *canvas_scroller;
  BlLayout layout;
};

G_DEFINE_FINAL_TYPE (BlWorkspace, bl_workspace, GTK_TYPE_BOX)

static void
state_changed (BlWorkspace *workspace, BlChange what)
{
  BlWindow *window = workspace->window;

  if (what & BL_CHANGED_OPTIONS)
    bl_layout_fold (&workspace->layout, window);
  if (!(what & BL_CHANGED_DOCUMENT) || bl_editor_state_is_blank (bl_window_get_state (window)))
    return;
  if (gtk_stack_get_visible_child (workspace->pages) != GTK_WIDGET (workspace->editor_page))
    bl_layout_restore_panels (&workspace->layout, window);
  gtk_stack_set_visible_child (workspace->pages, GTK_WIDGET (workspace->editor_page));
  gtk_widget_grab_focus (GTK_WIDGET (bl_window_get_canvas (window)));
}

static void
add_panels (BlWorkspace *workspace)
{
  for (const BlPanel *const *row = bl_panels; *row != NULL; row++)
    {
      const BlPanel *panel = *row;
      GtkStack *pages = bl_dock_box_get_pages (workspace->layout.docks[panel->dock]);

      gtk_stack_add_titled (pages, panel->create (workspace->window), panel->title, _ (panel->title));
    }
}

static void
bl_workspace_unmap (GtkWidget *widget)
{
  bl_layout_save (&BL_WORKSPACE (widget)->layout, BL_WORKSPACE (widget)->window);
  GTK_WIDGET_CLASS (bl_workspace_parent_class)->unmap (widget);
}

#define BIND_LAYOUT(id, member)                                                                              \
  gtk_widget_class_bind_template_child_full (widget_class, id, FALSE,                                        \
                                             G_STRUCT_OFFSET (BlWorkspace, layout.member))

static void
bl_workspace_class_init (BlWorkspaceClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  widget_class->unmap = bl_workspace_unmap;

  g_type_ensure (BL_TYPE_DOCK_BOX);
  g_type_ensure (BL_TYPE_START_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, BL_TEMPLATE ("workspace"));
  gtk_widget_class_bind_template_child (widget_class, BlWorkspace, pages);
  gtk_widget_class_bind_template_child (widget_class, BlWorkspace, editor_page);
  gtk_widget_class_bind_template_child (widget_class, BlWorkspace, canvas_column);
  gtk_widget_class_bind_template_child (widget_class, BlWorkspace, canvas_scroller);
  BIND_LAYOUT ("left_split", left_split);
  BIND_LAYOUT ("left_docks", left_docks);
  BIND_LAYOUT ("right_split", right_split);
  BIND_LAYOUT ("top_left_dock", docks[BL_DOCK_TOP_LEFT]);
  BIND_LAYOUT ("bottom_left_dock", docks[BL_DOCK_BOTTOM_LEFT]);
  BIND_LAYOUT ("top_right_dock", docks[BL_DOCK_TOP_RIGHT]);
  BIND_LAYOUT ("bottom_right_dock", docks[BL_DOCK_BOTTOM_RIGHT]);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *frame)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
measure (GtkWidget *frame, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (frame), orientation, -1, minimum, natural, NULL, NULL);
}

static void
allocate (GtkWidget *frame, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (frame), width, height, -1, NULL);
}

static void
bl_workspace_init (BlWorkspace *workspace)
{
  gtk_widget_init_template (GTK_WIDGET (workspace));

  /* A window asks for the width that suits its least height. With wrapped rows in panes, GTK 4.8 may find
   * none, and complains. This frame answers without asking the panes. */
  gtk_widget_set_layout_manager (gtk_widget_get_parent (GTK_WIDGET (workspace->pages)),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

GtkWidget *
bl_workspace_new (BlWindow *window)
{
  BlWorkspace *workspace = g_object_new (BL_TYPE_WORKSPACE, NULL);
  BlEditorState *state = bl_window_get_state (window);
  BlLevelView *canvas = bl_window_get_canvas (window);
  GtkWidget *menu_bar = bl_menu_bar_new (state);

  workspace->window = window;
  gtk_box_append (GTK_BOX (menu_bar), bl_run_bar_new (state));
  gtk_box_prepend (GTK_BOX (workspace), menu_bar);
  gtk_box_append (GTK_BOX (workspace), GTK_WIDGET (bl_window_get_status_line (window)));
  bl_status_line_add (bl_window_get_status_line (window), bl_mistake_button_new (window));
  gtk_box_prepend (workspace->editor_page, bl_toolbar_new (state, canvas));
  gtk_box_prepend (workspace->canvas_column, bl_option_bar_new (state));
  gtk_scrolled_window_set_child (workspace->canvas_scroller, GTK_WIDGET (canvas));
  add_panels (workspace);
  bl_widget_name_buttons (workspace);
  bl_editor_state_observe (state, G_CALLBACK (state_changed), workspace);
  return GTK_WIDGET (workspace);
}
