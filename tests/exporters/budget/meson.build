budget_readings = files('readings.c')

test_programs += [
  {'source': 'exporters/budget/test-search.c', 'uses': [exporters, preview]},
  {'source': 'exporters/budget/test-techniques.c', 'uses': [exporters]},
  {
    'source': 'exporters/budget/test-report.c',
    'uses': [exporters, preview],
    'runs': [blitloom],
  },
  {
    'source': 'exporters/budget/test-emulated.c',
    'uses': [test_tours, exporters, dependency('json-glib-1.0', include_type: 'system')],
    'helpers': [budget_readings, fs_uae_driver, dosbox_driver],
    'runs': [blitloom],
    'suite': 'display',
  },
]
