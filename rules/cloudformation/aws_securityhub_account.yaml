Version: 1
ResourceType: {From: aws_securityhub_account, To: AWS::SecurityHub::Hub}
Properties:
  enable_default_standards: {To: EnableDefaultStandards, Default: true}
  auto_enable_controls: {To: AutoEnableControls, Default: true}
  control_finding_generator: ControlFindingGenerator
Attributes:
  id: {Value: account}
  arn: {Value: ref()}
