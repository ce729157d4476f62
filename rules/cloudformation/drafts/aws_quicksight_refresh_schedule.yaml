Version: 1
Draft: true
ResourceType: {From: aws_quicksight_refresh_schedule, To: AWS::QuickSight::RefreshSchedule}
Properties:
  aws_account_id: AwsAccountId
  data_set_id: DataSetId
  schedule:
    To: Schedule
    Type: Map
    Schema:
      refresh_type: RefreshType
      schedule_frequency:
        To: ScheduleFrequency
        Type: Map
        Schema:
          interval: Interval
          refresh_on_day:
            To: RefreshOnDay
            Type: Map
            Schema:
              day_of_month: DayOfMonth
              day_of_week: DayOfWeek
          time_of_the_day: TimeOfTheDay
          timezone: TimeZone
      start_after_date_time: StartAfterDateTime
Attributes:
  arn: Arn
# Unmapped: schedule_id
