Version: 1
Draft: true
ResourceType: {From: aws_ssmcontacts_rotation, To: AWS::SSMContacts::Rotation}
Properties:
  contact_ids: ContactIds
  name: Name
  recurrence:
    To: Recurrence
    Type: Map
    Schema:
      monthly_settings:
        To: MonthlySettings
        Type: List
        Schema:
          day_of_month: DayOfMonth
      number_of_on_calls: NumberOfOnCalls
      recurrence_multiplier: RecurrenceMultiplier
      weekly_settings:
        To: WeeklySettings
        Type: List
        Schema:
          day_of_week: DayOfWeek
  start_time: StartTime
  tags: {To: Tags, Handler: tags_dict_to_list}
  time_zone_id: TimeZoneId
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: recurrence.daily_settings, recurrence.monthly_settings.hand_off_time, recurrence.shift_coverages, recurrence.weekly_settings.hand_off_time
