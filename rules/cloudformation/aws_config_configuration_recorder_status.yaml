Version: 1
ResourceType: {From: aws_config_configuration_recorder_status}
Unsupported: CloudFormation has no type that starts or stops a recorder
