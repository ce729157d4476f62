Version: 1
Draft: true
ResourceType: {From: aws_securityhub_account, To: AWS::SecurityHub::Hub}
Properties:
  auto_enable_controls: AutoEnableControls
  control_finding_generator: ControlFindingGenerator
  enable_default_standards: EnableDefaultStandards
Attributes:
  arn: ARN
