Version: 1
Draft: true
ResourceType: {From: aws_controltower_control, To: AWS::ControlTower::EnabledControl}
Properties:
  control_identifier: ControlIdentifier
  parameters:
    To: Parameters
    Type: List
    Schema:
      key: Key
  target_identifier: TargetIdentifier
# Unmapped: parameters.value
