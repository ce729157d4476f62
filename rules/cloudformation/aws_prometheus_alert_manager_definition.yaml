Version: 1
ResourceType: {From: aws_prometheus_alert_manager_definition}
Properties:
  definition: AlertManagerDefinition
Fold:
  - {Into: self.workspace_id, Type: aws_prometheus_workspace}
Attributes:
  id: {Value: self.workspace_id}
