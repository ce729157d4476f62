Version: 1
ResourceType: {From: aws_default_network_acl}
Unsupported: CloudFormation cannot replace the entries of a VPC's default network ACL, nor tag it
