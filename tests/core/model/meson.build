test_programs += [
  {'source': 'core/model/test-grid.c', 'uses': [edit]},
  {'source': 'core/model/test-model.c', 'uses': [edit]},
  {'source': 'core/model/test-rules.c', 'uses': [model]},
]
