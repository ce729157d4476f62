Version: 1
ResourceType: {From: time_offset, To: Custom::Time}
Helper: {Kind: clock}
Properties:
  base_rfc3339: Base
  triggers: Triggers
  offset_years: Offsets.Years
  offset_months: Offsets.Months
  offset_days: Offsets.Days
  offset_hours: Offsets.Hours
  offset_minutes: Offsets.Minutes
  offset_seconds: Offsets.Seconds
Attributes:
  id: {Value: ref()}
  base_rfc3339: {Value: ref()}
  rfc3339: Rfc3339
  unix: Unix
  year: Year
  month: Month
  day: Day
  hour: Hour
  minute: Minute
  second: Second
