Version: 1
Draft: true
ResourceType: {From: aws_ce_anomaly_monitor, To: AWS::CE::AnomalyMonitor}
Properties:
  monitor_dimension: MonitorDimension
  monitor_specification: MonitorSpecification
  monitor_type: MonitorType
  name: MonitorName
Attributes:
  arn: MonitorArn
  id: {Value: ref()}
# Unmapped: tags
