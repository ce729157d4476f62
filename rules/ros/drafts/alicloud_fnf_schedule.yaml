Version: 1
Draft: true
ResourceType: {From: alicloud_fnf_schedule, To: ALIYUN::FNF::Schedule}
Properties:
  cron_expression: CronExpression
  description: Description
  enable: {To: Enable, Default: true}
  flow_name: FlowName
  payload: Payload
  schedule_name: ScheduleName
Attributes:
  schedule_id: ScheduleId
