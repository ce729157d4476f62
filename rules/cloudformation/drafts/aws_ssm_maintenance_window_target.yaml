Version: 1
Draft: true
ResourceType: {From: aws_ssm_maintenance_window_target, To: AWS::SSM::MaintenanceWindowTarget}
Properties:
  description: Description
  name: Name
  owner_information: OwnerInformation
  resource_type: ResourceType
  targets:
    To: Targets
    Type: List
    Schema:
      key: Key
      values: Values
  window_id: WindowId
Attributes:
  id: {Value: ref()}
