Version: 1
ResourceType: {From: time_sleep, To: Custom::Sleep}
Helper: {Kind: sleep}
Let:
  # The provider takes a number and one unit.
  units: '{ms = 0.001, s = 1, m = 60, h = 3600}'
  creation: 'regex("^([0-9.]+)(ms|s|m|h)$", first(self.create_duration, "0s"))'
  deletion: 'regex("^([0-9.]+)(ms|s|m|h)$", first(self.destroy_duration, "0s"))'
  create_seconds: 'creation[0] * units[creation[1]]'
  delete_seconds: 'deletion[0] * units[deletion[1]]'
Properties:
  triggers: Triggers
Set:
  CreateSeconds: create_seconds
  DeleteSeconds: delete_seconds
Checks:
  - When: 'max(create_seconds, delete_seconds) > 840'
    Error: a custom resource can wait for 14 minutes at most
