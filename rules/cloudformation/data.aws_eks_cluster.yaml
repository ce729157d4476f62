Version: 1
ResourceType: {From: data.aws_eks_cluster, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [eks:DescribeCluster], On: '"arn:${partition}:eks:${region}:${account}:cluster/${self.name}"'}
Constants: {Service: eks, Operation: describe_cluster, Select: cluster}
Properties:
  name: Parameters.name
Attributes:
  id: {Value: self.name}
  arn: {Value: '"arn:${partition}:eks:${region}:${account}:cluster/${self.name}"'}
  endpoint: {Value: found("endpoint")}
  version: {Value: found("version")}
  platform_version: {Value: found("platformVersion")}
  role_arn: {Value: found("roleArn")}
  status: {Value: found("status")}
  certificate_authority: {Value: '[{data = found("certificateAuthority.data")}]'}
  identity: {Value: '[{oidc = [{issuer = found("identity.oidc.issuer")}]}]'}
  vpc_config:
    Value: |
      [{
        vpc_id = found("resourcesVpcConfig.vpcId"),
        cluster_security_group_id = found("resourcesVpcConfig.clusterSecurityGroupId"),
        subnet_ids = found_list("sort(resourcesVpcConfig.subnetIds)"),
      }]
