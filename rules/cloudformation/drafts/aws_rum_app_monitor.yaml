Version: 1
Draft: true
ResourceType: {From: aws_rum_app_monitor, To: AWS::RUM::AppMonitor}
Properties:
  app_monitor_configuration:
    To: AppMonitorConfiguration
    Type: Map
    Schema:
      allow_cookies: AllowCookies
      enable_xray: EnableXRay
      excluded_pages: ExcludedPages
      favorite_pages: FavoritePages
      guest_role_arn: GuestRoleArn
      identity_pool_id: IdentityPoolId
      included_pages: IncludedPages
      session_sample_rate: SessionSampleRate
      telemetries: Telemetries
  custom_events:
    To: CustomEvents
    Type: Map
    Schema:
      status: Status
  cw_log_enabled: CwLogEnabled
  domain: Domain
  domain_list: DomainList
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: '"arn:${partition}:rum:${region}:${account}:appmonitor/${ref()}"'}
  id: {Value: ref()}
