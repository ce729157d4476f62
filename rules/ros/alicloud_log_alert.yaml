Version: 1
ResourceType: {From: alicloud_log_alert, To: ALIYUN::SLS::Alert}
Properties:
  project_name: Project
  alert_name: Detail.Name
  alert_displayname: Detail.DisplayName
  alert_description: Detail.Description
  version: Detail.Configuration.Version
  type: Detail.Configuration.Type
  threshold: Detail.Configuration.Threshold
  mute_until: Detail.Configuration.MuteUntil
  no_data_severity: Detail.Configuration.NoDataSeverity
  no_data_fire: {To: Detail.Configuration.NoDataFire, Default: false}
  send_resolved: {To: Detail.Configuration.SendResolved, Default: false}
  auto_annotation: {To: Detail.Configuration.AutoAnnotation, Default: false}
  dashboard: Detail.Configuration.Dashboard
  schedule_type: Detail.Schedule.Type
  schedule_interval: Detail.Schedule.Interval
  schedule: {To: Detail.Schedule, Type: Map, Schema: {type: Type, interval: Interval, cron_expression: CronExpression, day_of_week: DayOfWeek, hour: Hour, delay: Delay, run_immediately: RunImmediately}}
  labels: {To: Detail.Configuration.Labels, Type: List, Schema: {key: Key, value: Value}}
  annotations: {To: Detail.Configuration.Annotations, Type: List, Schema: {key: Key, value: Value}}
  join_configurations: {To: Detail.Configuration.JoinConfigurations, Type: List, Schema: {type: Type, condition: Condition}}
  group_configuration: {To: Detail.Configuration.GroupConfiguration, Type: Map, Schema: {type: Type, fields: Fields}}
  policy_configuration: {To: Detail.Configuration.PolicyConfiguration, Type: Map, Schema: {alert_policy_id: AlertPolicyId, action_policy_id: ActionPolicyId, repeat_interval: RepeatInterval}}
  severity_configurations:
    To: Detail.Configuration.SeverityConfigurations
    Type: List
    Schema:
      severity: Severity
      eval_condition: {To: EvalCondition, Value: '{Condition = lookup(value, "condition", null), CountCondition = lookup(value, "count_condition", null)}'}
  query_list:
    To: Detail.Configuration.QueryList
    Type: List
    Schema:
      query: Query
      start: Start
      end: End
      project: Project
      region: Region
      store: Store
      store_type: StoreType
      role_arn: RoleArn
      chart_title: ChartTitle
      dashboard_id: DashboardId
      power_sql_mode: PowerSqlMode
      time_span_type: {To: TimeSpanType, Default: Custom}
Constants: {Detail.Configuration.Dashboard: internal-alert-analysis}
Cases:
  - When: '!given(self.version)'
    Unsupported: for an alert without version the provider also creates a dashboard and its charts, which ROS does not; use version 2.0
Checks:
  - When: given(self.version) && !given(self.dashboard)
    Warning: ROS requires a dashboard, so the template names the built-in internal-alert-analysis; set dashboard to choose
Attributes:
  id: {Value: '"${self.project_name}:${att("Name")}"'}
