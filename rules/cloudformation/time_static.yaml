Version: 1
ResourceType: {From: time_static, To: Custom::Time}
Helper: {Kind: clock}
Properties:
  rfc3339: Base
  triggers: Triggers
Attributes:
  id: {Value: ref()}
  rfc3339: Rfc3339
  unix: Unix
  year: Year
  month: Month
  day: Day
  hour: Hour
  minute: Minute
  second: Second
