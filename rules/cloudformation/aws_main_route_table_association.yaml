Version: 1
ResourceType: {From: aws_main_route_table_association}
Unsupported: CloudFormation cannot change which route table is a VPC's main one; associate each subnet instead
