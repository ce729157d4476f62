Version: 1
Draft: true
ResourceType: {From: aws_emr_security_configuration, To: AWS::EMR::SecurityConfiguration}
Properties:
  configuration: {To: SecurityConfiguration, Handler: json_load}
  name: Name
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
# Unmapped: name_prefix
