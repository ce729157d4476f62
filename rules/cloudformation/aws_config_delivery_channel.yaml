Version: 1
ResourceType: {From: aws_config_delivery_channel}
Unsupported: CloudFormation must create it at the same time as its recorder, and Terraform creates it afterwards
