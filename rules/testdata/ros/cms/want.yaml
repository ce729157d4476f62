ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  CmsAlarmContactGroupLeastNJMFMZKPYI:
    Type: ALIYUN::CMS::ContactGroup
    Properties:
      ContactGroupName: nobody
      ContactNames: []
      Describe: ""
  CmsAlarmContactGroupOpsNNSKOIGSLV:
    Type: ALIYUN::CMS::ContactGroup
    Properties:
      ContactGroupName: ops
      ContactNames:
        - Fn::GetAtt:
            - CmsAlarmContactOpsQBBAANHTWG
            - ContactName
      Describe: On call
      EnableSubscribed: true
  CmsAlarmContactOpsQBBAANHTWG:
    Type: ALIYUN::CMS::Contact
    Properties:
      Channels:
        AliIM: ops
        DingWebHook: https://example.com/hook
        Mail: ops@example.com
        SMS: "10000000000"
      ContactName: ops
      Describe: On call
  CmsAlarmFullHENTLEMMBM:
    Type: ALIYUN::CMS::ResourceMetricRule
    Properties:
      ContactGroups:
        - Fn::GetAtt:
            - CmsAlarmContactGroupOpsNNSKOIGSLV
            - ContactGroupName
      EffectiveInterval: "06:00-20:00"
      Escalations:
        Critical:
          ComparisonOperator: GreaterThanOrEqualToThreshold
          Statistics: Maximum
          Threshold: "95"
          Times: 1
        Info:
          ComparisonOperator: LessThanThreshold
          Statistics: Minimum
          Threshold: "1"
          Times: 5
        Warn:
          ComparisonOperator: GreaterThanYesterday
          Statistics: Average
          Threshold: "50"
          Times: 2
      Labels:
        - Key: env
          Value: prod
      MetricName: cpu_total
      Namespace: acs_ecs_dashboard
      Period: 60
      Resources:
        - groupId:
            Fn::GetAtt:
              - CmsMonitorGroupWebERSCGTOZTQ
              - GroupId
      RuleName: cpu
      SilenceTime: 3600
      Webhook: https://example.com/hook
  CmsAlarmOldGVQRIKVRSU:
    Type: ALIYUN::CMS::ResourceMetricRule
    Properties:
      ContactGroups:
        - ops
      EffectiveInterval: "00:00-23:59"
      Escalations:
        Critical:
          ComparisonOperator: GreaterThanThreshold
          Statistics: Average
          Threshold: "90"
          Times: 3
      MetricName: memory_usedutilization
      Namespace: acs_ecs_dashboard
      Period: 300
      Resources:
        - instanceId: i-1
        - instanceId: i-2
      RuleName: memory
      SilenceTime: 86400
  CmsAlarmQueryFYCUNADZGI:
    Type: ALIYUN::CMS::ResourceMetricRule
    Properties:
      ContactGroups:
        - ops
      EffectiveInterval: "00:00-23:59"
      MetricName: AliyunEcs_cpu_total
      Namespace: acs_prometheus
      Period: 300
      Prometheus:
        Annotations:
          - Key: summary
            Value: CPU
        Level: Warn
        PromQL: AliyunEcs_cpu_total > 90
        Times: 3
      Resources:
        - resource: "_ALL"
      RuleName: query
      SilenceTime: 86400
  CmsGroupMetricRuleCpuSBASHDDFMK:
    Type: ALIYUN::CMS::GroupMetricRule
    Properties:
      Category: ecs
      ContactGroups:
        - ops
        - dev
      EffectiveInterval: "00:00-23:59"
      EmailSubject: CPU
      Escalations:
        Critical:
          ComparisonOperator: GreaterThanThreshold
          Statistics: Average
          Threshold: 95
          Times: 3
        Info:
          ComparisonOperator: GreaterThanThreshold
          Statistics: Average
          Threshold: 75
          Times: 3
        Warn:
          ComparisonOperator: GreaterThanThreshold
          Statistics: Average
          Threshold: 85
          Times: 3
      ExtraDimensionJson:
        device: /dev/vda1
      GroupId:
        Fn::GetAtt:
          - CmsMonitorGroupWebERSCGTOZTQ
          - GroupId
      Interval: 60
      MetricName: cpu_total
      Namespace: acs_ecs_dashboard
      NoEffectiveInterval: "00:00-05:30"
      Period: 60
      RuleId: web-cpu
      RuleName: cpu
      SilenceTime: 3600
      Webhook: https://example.com/hook
  CmsGroupMetricRuleZerosQUPNNOFUPS:
    Type: ALIYUN::CMS::GroupMetricRule
    Properties:
      Category: ecs
      Escalations:
        Warn:
          ComparisonOperator: GreaterThanThreshold
          Statistics: Average
          Threshold: 8
          Times: 3
      GroupId:
        Fn::GetAtt:
          - CmsMonitorGroupWebERSCGTOZTQ
          - GroupId
      MetricName: load_5m
      Namespace: acs_ecs_dashboard
      RuleId: web-load
      RuleName: load
  CmsMonitorGroupWebERSCGTOZTQ:
    Type: ALIYUN::CMS::MonitorGroup
    Properties:
      ContactGroups:
        Fn::Sub: ${CmsAlarmContactGroupOpsNNSKOIGSLV.ContactGroupName},dev
      GroupName: web
