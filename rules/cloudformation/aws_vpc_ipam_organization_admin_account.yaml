Version: 1
ResourceType: {From: aws_vpc_ipam_organization_admin_account}
Unsupported: CloudFormation has no resource that delegates IPAM to an account
