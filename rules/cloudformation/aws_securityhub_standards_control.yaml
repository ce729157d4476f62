Version: 1
ResourceType: {From: aws_securityhub_standards_control}
Properties:
  standards_control_arn: DisabledStandardsControls.0.StandardsControlArn
  disabled_reason: DisabledStandardsControls.0.Reason
  control_status: {Harmless: the standard lists the control as disabled}
Fold:
  - {Into: 'join("/", slice(split("/", self.standards_control_arn), 1, 4))', Type: aws_securityhub_standards_subscription}
Cases:
  - When: self.control_status != "DISABLED"
    Unsupported: a standard lists its disabled controls only
Attributes:
  id: {Value: self.standards_control_arn}
Checked: source
