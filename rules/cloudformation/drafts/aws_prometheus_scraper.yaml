Version: 1
Draft: true
ResourceType: {From: aws_prometheus_scraper, To: AWS::APS::Scraper}
Properties:
  alias: Alias
  destination:
    To: Destination
    Type: Map
    Schema:
      amp:
        To: AmpConfiguration
        Type: Map
        Schema:
          workspace_arn: WorkspaceArn
  role_configuration:
    To: RoleConfiguration
    Type: Map
    Schema:
      source_role_arn: SourceRoleArn
      target_role_arn: TargetRoleArn
  source:
    To: Source
    Type: Map
    Schema:
      eks:
        To: EksConfiguration
        Type: Map
        Schema:
          cluster_arn: ClusterArn
          security_group_ids: SecurityGroupIds
          subnet_ids: SubnetIds
      vpc:
        To: VpcConfiguration
        Type: Map
        Schema:
          security_group_ids: SecurityGroupIds
          subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: 'att("ScraperId")'}
  role_arn: RoleArn
# Unmapped: scrape_configuration
