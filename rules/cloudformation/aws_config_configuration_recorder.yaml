Version: 1
ResourceType: {From: aws_config_configuration_recorder}
Unsupported: CloudFormation waits for a delivery channel before it finishes a recorder, so the order that Terraform needs would never end
