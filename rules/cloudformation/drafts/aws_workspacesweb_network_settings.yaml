Version: 1
Draft: true
ResourceType: {From: aws_workspacesweb_network_settings, To: AWS::WorkSpacesWeb::NetworkSettings}
Properties:
  security_group_ids: SecurityGroupIds
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  associated_portal_arns: AssociatedPortalArns
  network_settings_arn: NetworkSettingsArn
