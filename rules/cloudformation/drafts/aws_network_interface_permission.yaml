Version: 1
Draft: true
ResourceType: {From: aws_network_interface_permission, To: AWS::EC2::NetworkInterfacePermission}
Properties:
  aws_account_id: AwsAccountId
  network_interface_id: NetworkInterfaceId
  permission: Permission
