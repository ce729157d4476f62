Version: 1
Draft: true
ResourceType: {From: aws_ec2_client_vpn_authorization_rule, To: AWS::EC2::ClientVpnAuthorizationRule}
Properties:
  access_group_id: AccessGroupId
  authorize_all_groups: AuthorizeAllGroups
  client_vpn_endpoint_id: ClientVpnEndpointId
  description: Description
  target_network_cidr: TargetNetworkCidr
