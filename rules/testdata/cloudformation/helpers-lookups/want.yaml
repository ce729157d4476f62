AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  AcmCertificateAArn:
    Type: String
    Description: What Terraform looks up as data.aws_acm_certificate.a.arn, for {domain = example.com, key_types = [RSA_2048], most_recent = true, statuses = [ISSUED], tags = {Tier = web}, types = [AMAZON_ISSUED]}. Leave it empty to have the stack supply it
    Default: ""
  AmiAId:
    Type: String
    Description: What Terraform looks up as data.aws_ami.a.id, for {executable_users = [self], filter = [{name = owner-id, values = [111122223333]}], include_deprecated = true, most_recent = true, name_regex = ^al2023-, owners = [amazon]}. Leave it empty to have the stack supply it
    Default: ""
  AmiIdsAIds:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_ami_ids.a.ids, for {executable_users = [self], filter = [{name = owner-id, values = [111122223333]}], include_deprecated = true, name_regex = ^al2023-, owners = [amazon]}. Leave it empty to have the stack supply it
    Default: ""
  AvailabilityZoneAGroupName:
    Type: String
    Description: What Terraform looks up as data.aws_availability_zone.a.group_name, for {all_availability_zones = true, filter = [{name = zone-type, values = [availability-zone]}], name = eu-west-1a, state = available, zone_id = euw1-az1}. Leave it empty to have the stack supply it
    Default: ""
  AvailabilityZonesANames:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_availability_zones.a.names, for {all_availability_zones = true, exclude_names = [eu-west-1a], exclude_zone_ids = [euw1-az2], filter = [{name = zone-type, values = [local-zone]}], state = available}. Leave it empty to have the stack supply it
    Default: ""
  CanonicalUserIdAId:
    Type: String
    Description: What Terraform looks up as data.aws_canonical_user_id.a.id. Leave it empty to have the stack supply it
    Default: ""
  CloudfrontCachePolicyAId:
    Type: String
    Description: What Terraform looks up as data.aws_cloudfront_cache_policy.a.id, for {name = ours}. Leave it empty to have the stack supply it
    Default: ""
  CloudfrontCachePolicyBName:
    Type: String
    Description: What Terraform looks up as data.aws_cloudfront_cache_policy.b.name, for {id = 0123}. Leave it empty to have the stack supply it
    Default: ""
  CloudfrontDistributionADomainName:
    Type: String
    Description: What Terraform looks up as data.aws_cloudfront_distribution.a.domain_name, for {id = E123456789}. Leave it empty to have the stack supply it
    Default: ""
  CloudfrontOriginRequestPolicyAId:
    Type: String
    Description: What Terraform looks up as data.aws_cloudfront_origin_request_policy.a.id, for {name = ours}. Leave it empty to have the stack supply it
    Default: ""
  CloudfrontOriginRequestPolicyBName:
    Type: String
    Description: What Terraform looks up as data.aws_cloudfront_origin_request_policy.b.name, for {id = 0123}. Leave it empty to have the stack supply it
    Default: ""
  CloudfrontResponseHeadersPolicyAId:
    Type: String
    Description: What Terraform looks up as data.aws_cloudfront_response_headers_policy.a.id, for {name = ours}. Leave it empty to have the stack supply it
    Default: ""
  CloudfrontResponseHeadersPolicyBName:
    Type: String
    Description: What Terraform looks up as data.aws_cloudfront_response_headers_policy.b.name, for {id = 0123}. Leave it empty to have the stack supply it
    Default: ""
  DynamodbTableAStreamArn:
    Type: String
    Description: What Terraform looks up as data.aws_dynamodb_table.a.stream_arn, for {name = orders}. Leave it empty to have the stack supply it
    Default: ""
  Ec2ManagedPrefixListAArn:
    Type: String
    Description: What Terraform looks up as data.aws_ec2_managed_prefix_list.a.arn, for {filter = [{name = owner-id, values = [111122223333]}], id = pl-01234567, name = offices}. Leave it empty to have the stack supply it
    Default: ""
  EcrImageAImageUri:
    Type: String
    Description: What Terraform looks up as data.aws_ecr_image.a.image_uri, for {image_digest = sha256:0123, image_tag = stable, most_recent = true, registry_id = 111122223333, repository_name = web}. Leave it empty to have the stack supply it
    Default: ""
  EcrRepositoryAImageTagMutability:
    Type: String
    Description: What Terraform looks up as data.aws_ecr_repository.a.image_tag_mutability, for {name = web, registry_id = 111122223333}. Leave it empty to have the stack supply it
    Default: ""
  EksAddonVersionAVersion:
    Type: String
    Description: What Terraform looks up as data.aws_eks_addon_version.a.version, for {addon_name = coredns, kubernetes_version = 1.31}. Leave it empty to have the stack supply it
    Default: ""
  EksClusterAIdentity0Oidc0Issuer:
    Type: String
    Description: What Terraform looks up as data.aws_eks_cluster.a.identity[0].oidc[0].issuer, for {name = main}. Leave it empty to have the stack supply it
    Default: ""
  IamGroupAArn:
    Type: String
    Description: What Terraform looks up as data.aws_iam_group.a.arn, for {group_name = ops}. Leave it empty to have the stack supply it
    Default: ""
  IamInstanceProfileARoleArn:
    Type: String
    Description: What Terraform looks up as data.aws_iam_instance_profile.a.role_arn, for {name = web}. Leave it empty to have the stack supply it
    Default: ""
  IamOpenidConnectProviderAClientIdList:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_iam_openid_connect_provider.a.client_id_list, for {url = https://id.example.com}. Leave it empty to have the stack supply it
    Default: ""
  IamPolicyAArn:
    Type: String
    Description: What Terraform looks up as data.aws_iam_policy.a.arn, for {name = deploy, path_prefix = /teams/}. Leave it empty to have the stack supply it
    Default: ""
  IamPolicyBPolicyId:
    Type: String
    Description: What Terraform looks up as data.aws_iam_policy.b.policy_id, for {arn = arn:aws:iam::111122223333:policy/deploy}. Leave it empty to have the stack supply it
    Default: ""
  IamRoleAArn:
    Type: String
    Description: What Terraform looks up as data.aws_iam_role.a.arn, for {name = deploy}. Leave it empty to have the stack supply it
    Default: ""
  IamRolesAArns:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_iam_roles.a.arns, for {name_regex = ^web, path_prefix = /teams/}. Leave it empty to have the stack supply it
    Default: ""
  IamSessionContextAIssuerArn:
    Type: String
    Description: What Terraform looks up as data.aws_iam_session_context.a.issuer_arn, for {arn = arn:aws:sts::111122223333:assumed-role/deploy/ci}. Leave it empty to have the stack supply it
    Default: ""
  IamUserAArn:
    Type: String
    Description: What Terraform looks up as data.aws_iam_user.a.arn, for {user_name = ci}. Leave it empty to have the stack supply it
    Default: ""
  InternetGatewayAArn:
    Type: String
    Description: What Terraform looks up as data.aws_internet_gateway.a.arn, for {filter = [{name = owner-id, values = [111122223333]}], internet_gateway_id = igw-01234567, tags = {Tier = web}}. Leave it empty to have the stack supply it
    Default: ""
  KeyPairAPublicKey:
    Type: String
    Description: What Terraform looks up as data.aws_key_pair.a.public_key, for {filter = [{name = tag-key, values = [Tier]}], include_public_key = true, key_name = ops, key_pair_id = key-01234567}. Leave it empty to have the stack supply it
    Default: ""
  KmsAliasATargetKeyArn:
    Type: String
    Description: What Terraform looks up as data.aws_kms_alias.a.target_key_arn, for {name = alias/logs}. Leave it empty to have the stack supply it
    Default: ""
  KmsKeyAArn:
    Type: String
    Description: What Terraform looks up as data.aws_kms_key.a.arn, for {key_id = alias/logs}. Leave it empty to have the stack supply it
    Default: ""
  LambdaAliasAInvokeArn:
    Type: String
    Description: What Terraform looks up as data.aws_lambda_alias.a.invoke_arn, for {function_name = api, name = live}. Leave it empty to have the stack supply it
    Default: ""
  LbADnsName:
    Type: String
    Description: What Terraform looks up as data.aws_lb.a.dns_name, for {name = web, tags = {Tier = web}}. Leave it empty to have the stack supply it
    Default: ""
  LbBZoneId:
    Type: String
    Description: What Terraform looks up as data.aws_lb.b.zone_id, for {arn = arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/web/1}. Leave it empty to have the stack supply it
    Default: ""
  LbListenerAArn:
    Type: String
    Description: What Terraform looks up as data.aws_lb_listener.a.arn, for {load_balancer_arn = arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/web/1, port = 443}. Leave it empty to have the stack supply it
    Default: ""
  LbListenerBProtocol:
    Type: String
    Description: What Terraform looks up as data.aws_lb_listener.b.protocol, for {arn = arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/1/2}. Leave it empty to have the stack supply it
    Default: ""
  LbTargetGroupAArn:
    Type: String
    Description: What Terraform looks up as data.aws_lb_target_group.a.arn, for {name = web, tags = {Tier = web}}. Leave it empty to have the stack supply it
    Default: ""
  LbTargetGroupBVpcId:
    Type: String
    Description: What Terraform looks up as data.aws_lb_target_group.b.vpc_id, for {arn = arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1}. Leave it empty to have the stack supply it
    Default: ""
  NetworkInterfaceAPrivateIp:
    Type: String
    Description: What Terraform looks up as data.aws_network_interface.a.private_ip, for {filter = [{name = owner-id, values = [111122223333]}], id = eni-01234567}. Leave it empty to have the stack supply it
    Default: ""
  OrganizationsOrganizationARoots0Id:
    Type: String
    Description: What Terraform looks up as data.aws_organizations_organization.a.roots[0].id. Leave it empty to have the stack supply it
    Default: ""
  PrefixListACidrBlocks:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_prefix_list.a.cidr_blocks, for {filter = [{name = prefix-list-id, values = [pl-01234567]}], name = com.amazonaws.eu-west-1.s3, prefix_list_id = pl-01234567}. Leave it empty to have the stack supply it
    Default: ""
  Route53ZoneANameServers:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_route53_zone.a.name_servers, for {name = example.com., tags = {Tier = web}}. Leave it empty to have the stack supply it
    Default: ""
  RouteTableAArn:
    Type: String
    Description: What Terraform looks up as data.aws_route_table.a.arn, for {filter = [{name = owner-id, values = [111122223333]}], gateway_id = igw-01234567, route_table_id = rtb-01234567, subnet_id = subnet-01234567, tags = {Tier = web}, vpc_id = vpc-0123456789abcdef0}. Leave it empty to have the stack supply it
    Default: ""
  RouteTablesAIds:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_route_tables.a.ids, for {filter = [{name = owner-id, values = [111122223333]}], tags = {Tier = web}, vpc_id = vpc-0123456789abcdef0}. Leave it empty to have the stack supply it
    Default: ""
  S3BucketABucketRegionalDomainName:
    Type: String
    Description: What Terraform looks up as data.aws_s3_bucket.a.bucket_regional_domain_name, for {bucket = assets}. Leave it empty to have the stack supply it
    Default: ""
  SecretsmanagerSecretAArn:
    Type: String
    Description: What Terraform looks up as data.aws_secretsmanager_secret.a.arn, for {name = db}. Leave it empty to have the stack supply it
    Default: ""
  SecretsmanagerSecretBName:
    Type: String
    Description: What Terraform looks up as data.aws_secretsmanager_secret.b.name, for {arn = arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf}. Leave it empty to have the stack supply it
    Default: ""
  SecurityGroupAArn:
    Type: String
    Description: What Terraform looks up as data.aws_security_group.a.arn, for {filter = [{name = owner-id, values = [111122223333]}], id = sg-01234567, name = web, tags = {Tier = web}, vpc_id = vpc-0123456789abcdef0}. Leave it empty to have the stack supply it
    Default: ""
  SecurityGroupsAIds:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_security_groups.a.ids, for {filter = [{name = owner-id, values = [111122223333]}], tags = {Tier = web}}. Leave it empty to have the stack supply it
    Default: ""
  SsoadminInstancesAArns:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_ssoadmin_instances.a.arns. Leave it empty to have the stack supply it
    Default: ""
  SubnetAArn:
    Type: String
    Description: What Terraform looks up as data.aws_subnet.a.arn, for {availability_zone = eu-west-1a, availability_zone_id = euw1-az1, cidr_block = 10.0.0.0/24, default_for_az = true, filter = [{name = owner-id, values = [111122223333]}], id = subnet-01234567, ipv6_cidr_block = 2001:db8::/64, state = available, tags = {Tier = web}, vpc_id = vpc-0123456789abcdef0}. Leave it empty to have the stack supply it
    Default: ""
  SubnetsAIds:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_subnets.a.ids, for {filter = [{name = owner-id, values = [111122223333]}], tags = {Tier = web}}. Leave it empty to have the stack supply it
    Default: ""
  VpcAMainRouteTableId:
    Type: String
    Description: What Terraform looks up as data.aws_vpc.a.main_route_table_id, for {cidr_block = 10.0.0.0/16, default = true, dhcp_options_id = dopt-01234567, filter = [{name = owner-id, values = [111122223333]}], id = vpc-0123456789abcdef0, state = available, tags = {Tier = web}}. Leave it empty to have the stack supply it
    Default: ""
  VpcEndpointServiceAServiceId:
    Type: String
    Description: What Terraform looks up as data.aws_vpc_endpoint_service.a.service_id, for {filter = [{name = owner, values = [amazon]}], service = s3, service_type = Gateway}. Leave it empty to have the stack supply it
    Default: ""
  VpcEndpointServiceAServiceName:
    Type: String
    Description: What Terraform looks up as data.aws_vpc_endpoint_service.a.service_name, for {filter = [{name = owner, values = [amazon]}], service = s3, service_type = Gateway}. Leave it empty to have the stack supply it
    Default: ""
  VpcsAIds:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_vpcs.a.ids, for {filter = [{name = owner-id, values = [111122223333]}], tags = {Tier = web}}. Leave it empty to have the stack supply it
    Default: ""
Conditions:
  NoAcmCertificateAArn:
    Fn::Equals:
      - Ref: AcmCertificateAArn
      - ""
  NoAmiAId:
    Fn::Equals:
      - Ref: AmiAId
      - ""
  NoAmiIdsAIds:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: AmiIdsAIds
      - ""
  NoAvailabilityZoneAGroupName:
    Fn::Equals:
      - Ref: AvailabilityZoneAGroupName
      - ""
  NoAvailabilityZonesANames:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: AvailabilityZonesANames
      - ""
  NoCanonicalUserIdAId:
    Fn::Equals:
      - Ref: CanonicalUserIdAId
      - ""
  NoCloudfrontCachePolicyAId:
    Fn::Equals:
      - Ref: CloudfrontCachePolicyAId
      - ""
  NoCloudfrontCachePolicyBName:
    Fn::Equals:
      - Ref: CloudfrontCachePolicyBName
      - ""
  NoCloudfrontDistributionADomainName:
    Fn::Equals:
      - Ref: CloudfrontDistributionADomainName
      - ""
  NoCloudfrontOriginRequestPolicyAId:
    Fn::Equals:
      - Ref: CloudfrontOriginRequestPolicyAId
      - ""
  NoCloudfrontOriginRequestPolicyBName:
    Fn::Equals:
      - Ref: CloudfrontOriginRequestPolicyBName
      - ""
  NoCloudfrontResponseHeadersPolicyAId:
    Fn::Equals:
      - Ref: CloudfrontResponseHeadersPolicyAId
      - ""
  NoCloudfrontResponseHeadersPolicyBName:
    Fn::Equals:
      - Ref: CloudfrontResponseHeadersPolicyBName
      - ""
  NoDynamodbTableAStreamArn:
    Fn::Equals:
      - Ref: DynamodbTableAStreamArn
      - ""
  NoEc2ManagedPrefixListAArn:
    Fn::Equals:
      - Ref: Ec2ManagedPrefixListAArn
      - ""
  NoEcrImageAImageUri:
    Fn::Equals:
      - Ref: EcrImageAImageUri
      - ""
  NoEcrRepositoryAImageTagMutability:
    Fn::Equals:
      - Ref: EcrRepositoryAImageTagMutability
      - ""
  NoEksAddonVersionAVersion:
    Fn::Equals:
      - Ref: EksAddonVersionAVersion
      - ""
  NoEksClusterAIdentity0Oidc0Issuer:
    Fn::Equals:
      - Ref: EksClusterAIdentity0Oidc0Issuer
      - ""
  NoIamGroupAArn:
    Fn::Equals:
      - Ref: IamGroupAArn
      - ""
  NoIamInstanceProfileARoleArn:
    Fn::Equals:
      - Ref: IamInstanceProfileARoleArn
      - ""
  NoIamOpenidConnectProviderAClientIdList:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: IamOpenidConnectProviderAClientIdList
      - ""
  NoIamPolicyAArn:
    Fn::Equals:
      - Ref: IamPolicyAArn
      - ""
  NoIamPolicyBPolicyId:
    Fn::Equals:
      - Ref: IamPolicyBPolicyId
      - ""
  NoIamRoleAArn:
    Fn::Equals:
      - Ref: IamRoleAArn
      - ""
  NoIamRolesAArns:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: IamRolesAArns
      - ""
  NoIamSessionContextAIssuerArn:
    Fn::Equals:
      - Ref: IamSessionContextAIssuerArn
      - ""
  NoIamUserAArn:
    Fn::Equals:
      - Ref: IamUserAArn
      - ""
  NoInternetGatewayAArn:
    Fn::Equals:
      - Ref: InternetGatewayAArn
      - ""
  NoKeyPairAPublicKey:
    Fn::Equals:
      - Ref: KeyPairAPublicKey
      - ""
  NoKmsAliasATargetKeyArn:
    Fn::Equals:
      - Ref: KmsAliasATargetKeyArn
      - ""
  NoKmsKeyAArn:
    Fn::Equals:
      - Ref: KmsKeyAArn
      - ""
  NoLambdaAliasAInvokeArn:
    Fn::Equals:
      - Ref: LambdaAliasAInvokeArn
      - ""
  NoLbADnsName:
    Fn::Equals:
      - Ref: LbADnsName
      - ""
  NoLbBZoneId:
    Fn::Equals:
      - Ref: LbBZoneId
      - ""
  NoLbListenerAArn:
    Fn::Equals:
      - Ref: LbListenerAArn
      - ""
  NoLbListenerBProtocol:
    Fn::Equals:
      - Ref: LbListenerBProtocol
      - ""
  NoLbTargetGroupAArn:
    Fn::Equals:
      - Ref: LbTargetGroupAArn
      - ""
  NoLbTargetGroupBVpcId:
    Fn::Equals:
      - Ref: LbTargetGroupBVpcId
      - ""
  NoNetworkInterfaceAPrivateIp:
    Fn::Equals:
      - Ref: NetworkInterfaceAPrivateIp
      - ""
  NoOrganizationsOrganizationARoots0Id:
    Fn::Equals:
      - Ref: OrganizationsOrganizationARoots0Id
      - ""
  NoPrefixListACidrBlocks:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: PrefixListACidrBlocks
      - ""
  NoRoute53ZoneANameServers:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: Route53ZoneANameServers
      - ""
  NoRouteTableAArn:
    Fn::Equals:
      - Ref: RouteTableAArn
      - ""
  NoRouteTablesAIds:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: RouteTablesAIds
      - ""
  NoS3BucketABucketRegionalDomainName:
    Fn::Equals:
      - Ref: S3BucketABucketRegionalDomainName
      - ""
  NoSecretsmanagerSecretAArn:
    Fn::Equals:
      - Ref: SecretsmanagerSecretAArn
      - ""
  NoSecretsmanagerSecretBName:
    Fn::Equals:
      - Ref: SecretsmanagerSecretBName
      - ""
  NoSecurityGroupAArn:
    Fn::Equals:
      - Ref: SecurityGroupAArn
      - ""
  NoSecurityGroupsAIds:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: SecurityGroupsAIds
      - ""
  NoSsoadminInstancesAArns:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: SsoadminInstancesAArns
      - ""
  NoSubnetAArn:
    Fn::Equals:
      - Ref: SubnetAArn
      - ""
  NoSubnetsAIds:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: SubnetsAIds
      - ""
  NoVpcAMainRouteTableId:
    Fn::Equals:
      - Ref: VpcAMainRouteTableId
      - ""
  NoVpcEndpointServiceAServiceId:
    Fn::Equals:
      - Ref: VpcEndpointServiceAServiceId
      - ""
  NoVpcEndpointServiceAServiceName:
    Fn::Equals:
      - Ref: VpcEndpointServiceAServiceName
      - ""
  NoVpcsAIds:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: VpcsAIds
      - ""
Resources:
  DataAcmCertificateANLKPKAENYJ:
    Type: Custom::Lookup
    Condition: NoAcmCertificateAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Details:
        Tagged:
          Operation: list_tags_for_certificate
          With: "{CertificateArn: CertificateArn}"
      Kind: lookup
      Latest: Status == 'ISSUED' && NotBefore || CreatedAt
      Operation: list_certificates
      Parameters:
        CertificateStatuses:
          - ISSUED
        Includes:
          keyTypes:
            - RSA_2048
      Read:
        CertificateArn: CertificateArn
      Region: us-east-1
      Select: CertificateSummaryList
      Service: acm
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - In:
            - example.com
          Path: DomainName
        - In:
            - AMAZON_ISSUED
          Path: Type
        - Path: Tagged.Tags
          Tags:
            Tier: web
  DataAmiAUIPRMUFUHM:
    Type: Custom::Lookup
    Condition: NoAmiAId
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Latest: CreationDate
      Operation: describe_images
      Parameters:
        ExecutableUsers:
          - self
        Filters:
          - Name: owner-id
            Values:
              - "111122223333"
        IncludeDeprecated: true
        Owners:
          - amazon
      Read:
        ImageId: ImageId
      Select: Images
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - Matches: "^al2023-"
          Path: Name
  DataAmiIdsAJZGMDJNQIQ:
    Type: Custom::Lookup
    Condition: NoAmiIdsAIds
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Many: true
      Operation: describe_images
      Parameters:
        ExecutableUsers:
          - self
        Filters:
          - Name: owner-id
            Values:
              - "111122223333"
        IncludeDeprecated: true
        Owners:
          - amazon
      ReadLists:
        reversesortbyCreationDateImageId8ff873: reverse(sort_by(@, &CreationDate))[].ImageId
      Select: Images
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - Matches: "^al2023-"
          Path: Name
  DataAvailabilityZoneAGMDEBNEIXA:
    Type: Custom::Lookup
    Condition: NoAvailabilityZoneAGroupName
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_availability_zones
      Parameters:
        AllAvailabilityZones: true
        Filters:
          - Name: state
            Values:
              - available
          - Name: zone-type
            Values:
              - availability-zone
        ZoneIds:
          - euw1-az1
        ZoneNames:
          - eu-west-1a
      Read:
        GroupName: GroupName
      Select: AvailabilityZones
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataAvailabilityZonesABPGRUOSSKU:
    Type: Custom::Lookup
    Condition: NoAvailabilityZonesANames
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Many: true
      Operation: describe_availability_zones
      Parameters:
        AllAvailabilityZones: true
        Filters:
          - Name: state
            Values:
              - available
          - Name: zone-type
            Values:
              - local-zone
      ReadLists:
        ZoneName9625f9: "[].ZoneName"
      Select: sort_by(AvailabilityZones, &ZoneName)
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - NotIn:
            - eu-west-1a
          Path: ZoneName
        - NotIn:
            - euw1-az2
          Path: ZoneId
  DataCanonicalUserIdAADDPCEPSMH:
    Type: Custom::Lookup
    Condition: NoCanonicalUserIdAId
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Latest: ID
      Operation: list_buckets
      Read:
        ID: ID
      Select: Owner
      Service: s3
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataCloudfrontCachePolicyANEVEURSADJ:
    Type: Custom::Lookup
    Condition: NoCloudfrontCachePolicyAId
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Marker: CachePolicyList.NextMarker
      Operation: list_cache_policies
      Read:
        Id: Id
      Select: CachePolicyList.Items[].CachePolicy
      Service: cloudfront
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - In:
            - ours
          Path: CachePolicyConfig.Name
  DataCloudfrontCachePolicyBXLTRSFWEHJ:
    Type: Custom::Lookup
    Condition: NoCloudfrontCachePolicyBName
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Marker: CachePolicyList.NextMarker
      Operation: list_cache_policies
      Read:
        CachePolicyConfigName151607: CachePolicyConfig.Name
      Select: CachePolicyList.Items[].CachePolicy
      Service: cloudfront
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - In:
            - "0123"
          Path: Id
  DataCloudfrontDistributionAFNJLBRCWMA:
    Type: Custom::Lookup
    Condition: NoCloudfrontDistributionADomainName
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: get_distribution
      Parameters:
        Id: E123456789
      Read:
        DomainName: DomainName
      Select: Distribution
      Service: cloudfront
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataCloudfrontOriginRequestPolicyAPNRGKEDSPY:
    Type: Custom::Lookup
    Condition: NoCloudfrontOriginRequestPolicyAId
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Marker: OriginRequestPolicyList.NextMarker
      Operation: list_origin_request_policies
      Read:
        Id: Id
      Select: OriginRequestPolicyList.Items[].OriginRequestPolicy
      Service: cloudfront
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - In:
            - ours
          Path: OriginRequestPolicyConfig.Name
  DataCloudfrontOriginRequestPolicyBKGJCSHSTAP:
    Type: Custom::Lookup
    Condition: NoCloudfrontOriginRequestPolicyBName
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Marker: OriginRequestPolicyList.NextMarker
      Operation: list_origin_request_policies
      Read:
        OriginRequestPolicyConfigName088708: OriginRequestPolicyConfig.Name
      Select: OriginRequestPolicyList.Items[].OriginRequestPolicy
      Service: cloudfront
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - In:
            - "0123"
          Path: Id
  DataCloudfrontResponseHeadersPolicyAOLPGPVZZJL:
    Type: Custom::Lookup
    Condition: NoCloudfrontResponseHeadersPolicyAId
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Marker: ResponseHeadersPolicyList.NextMarker
      Operation: list_response_headers_policies
      Read:
        Id: Id
      Select: ResponseHeadersPolicyList.Items[].ResponseHeadersPolicy
      Service: cloudfront
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - In:
            - ours
          Path: ResponseHeadersPolicyConfig.Name
  DataCloudfrontResponseHeadersPolicyBQPZXBDSGHF:
    Type: Custom::Lookup
    Condition: NoCloudfrontResponseHeadersPolicyBName
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Marker: ResponseHeadersPolicyList.NextMarker
      Operation: list_response_headers_policies
      Read:
        ResponseHeadersPolicyConfigName2fd44e: ResponseHeadersPolicyConfig.Name
      Select: ResponseHeadersPolicyList.Items[].ResponseHeadersPolicy
      Service: cloudfront
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - In:
            - "0123"
          Path: Id
  DataDynamodbTableAUMRDMCNEIS:
    Type: Custom::Lookup
    Condition: NoDynamodbTableAStreamArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_table
      Parameters:
        TableName: orders
      Read:
        LatestStreamArn: LatestStreamArn
      Select: Table
      Service: dynamodb
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataEc2ManagedPrefixListAMOGPGADJTM:
    Type: Custom::Lookup
    Condition: NoEc2ManagedPrefixListAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_managed_prefix_lists
      Parameters:
        Filters:
          - Name: prefix-list-name
            Values:
              - offices
          - Name: owner-id
            Values:
              - "111122223333"
        PrefixListIds:
          - pl-01234567
      Read:
        PrefixListArn: PrefixListArn
      Select: PrefixLists
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataEcrImageARHIOIQRVAZ:
    Type: Custom::Lookup
    Condition: NoEcrImageAImageUri
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Latest: imagePushedAt
      Operation: describe_images
      Parameters:
        imageIds:
          - imageDigest: sha256:0123
            imageTag: stable
        registryId: "111122223333"
        repositoryName: web
      Read:
        imageDigest: imageDigest
      Select: imageDetails
      Service: ecr
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataEcrRepositoryAAXGGCUVULA:
    Type: Custom::Lookup
    Condition: NoEcrRepositoryAImageTagMutability
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_repositories
      Parameters:
        registryId: "111122223333"
        repositoryNames:
          - web
      Read:
        imageTagMutability: imageTagMutability
      Select: repositories
      Service: ecr
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataEksAddonVersionAYFPOPMVZXH:
    Type: Custom::Lookup
    Condition: NoEksAddonVersionAVersion
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_addon_versions
      Parameters:
        addonName: coredns
        kubernetesVersion: "1.31"
      Read:
        addonVersion: addonVersion
      Select: addons[].addonVersions[] | [?compatibilities[?defaultVersion]] | [0]
      Service: eks
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataEksClusterAHHFDREOTBZ:
    Type: Custom::Lookup
    Condition: NoEksClusterAIdentity0Oidc0Issuer
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_cluster
      Parameters:
        name: main
      Read:
        identityoidcissuer9ba23e: identity.oidc.issuer
      Select: cluster
      Service: eks
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataIamGroupAIMSJAFFSCA:
    Type: Custom::Lookup
    Condition: NoIamGroupAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Latest: GroupId
      Operation: get_group
      Parameters:
        GroupName: ops
      Read:
        Arn: Arn
      Select: Group
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataIamInstanceProfileASETBOULKWQ:
    Type: Custom::Lookup
    Condition: NoIamInstanceProfileARoleArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: get_instance_profile
      Parameters:
        InstanceProfileName: web
      Read:
        Roles0Arn296f0a: Roles[0].Arn
      Select: InstanceProfile
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataIamOpenidConnectProviderACMCKEKIBRF:
    Type: Custom::Lookup
    Condition: NoIamOpenidConnectProviderAClientIdList
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: get_open_id_connect_provider
      Parameters:
        OpenIDConnectProviderArn:
          Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:oidc-provider/id.example.com
      ReadLists:
        ClientIDList: ClientIDList
      Select: "@"
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataIamPolicyADMZAXIXMMI:
    Type: Custom::Lookup
    Condition: NoIamPolicyAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: list_policies
      Parameters:
        PathPrefix: /teams/
      Read:
        Arn: Arn
      Select: Policies
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - In:
            - deploy
          Path: PolicyName
  DataIamPolicyBIBWMQUNAMF:
    Type: Custom::Lookup
    Condition: NoIamPolicyBPolicyId
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: get_policy
      Parameters:
        PolicyArn: arn:aws:iam::111122223333:policy/deploy
      Read:
        PolicyId: PolicyId
      Select: Policy
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataIamRoleASOKOGORYQJ:
    Type: Custom::Lookup
    Condition: NoIamRoleAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: get_role
      Parameters:
        RoleName: deploy
      Read:
        Arn: Arn
      Select: Role
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataIamRolesATYGGPJTJZT:
    Type: Custom::Lookup
    Condition: NoIamRolesAArns
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Many: true
      Operation: list_roles
      Parameters:
        PathPrefix: /teams/
      ReadLists:
        sortArn98c75e: sort([].Arn)
      Select: Roles
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - Matches: "^web"
          Path: RoleName
  DataIamSessionContextAYTIJNCRJUH:
    Type: Custom::Lookup
    Condition: NoIamSessionContextAIssuerArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: get_role
      Parameters:
        RoleName: deploy
      Read:
        Arn: Arn
      Select: Role
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataIamUserAVMEUYOMYSM:
    Type: Custom::Lookup
    Condition: NoIamUserAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: get_user
      Parameters:
        UserName: ci
      Read:
        Arn: Arn
      Select: User
      Service: iam
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataInternetGatewayAVDVKOMQECX:
    Type: Custom::Lookup
    Condition: NoInternetGatewayAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_internet_gateways
      Parameters:
        Filters:
          - Name: tag:Tier
            Values:
              - web
          - Name: owner-id
            Values:
              - "111122223333"
        InternetGatewayIds:
          - igw-01234567
      Read:
        InternetGatewayId: InternetGatewayId
        OwnerId: OwnerId
      Select: InternetGateways
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataKeyPairAWNOLTACUNK:
    Type: Custom::Lookup
    Condition: NoKeyPairAPublicKey
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_key_pairs
      Parameters:
        Filters:
          - Name: tag-key
            Values:
              - Tier
        IncludePublicKey: true
        KeyNames:
          - ops
        KeyPairIds:
          - key-01234567
      Read:
        PublicKey: PublicKey
      Select: KeyPairs
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataKmsAliasAATLRKFNCOS:
    Type: Custom::Lookup
    Condition: NoKmsAliasATargetKeyArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_key
      Parameters:
        KeyId: alias/logs
      Read:
        Arn: Arn
      Select: KeyMetadata
      Service: kms
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataKmsKeyALEGGHQDVLA:
    Type: Custom::Lookup
    Condition: NoKmsKeyAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_key
      Parameters:
        KeyId: alias/logs
      Read:
        Arn: Arn
      Select: KeyMetadata
      Service: kms
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataLambdaAliasADPZYQKZZLR:
    Type: Custom::Lookup
    Condition: NoLambdaAliasAInvokeArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: get_alias
      Parameters:
        FunctionName: api
        Name: live
      Read:
        AliasArn: AliasArn
      Select: "@"
      Service: lambda
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataLbACBYMXMKWRL:
    Type: Custom::Lookup
    Condition: NoLbADnsName
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Details:
        Tagged:
          Operation: describe_tags
          With: "{ResourceArns: [LoadBalancerArn]}"
      Kind: lookup
      Operation: describe_load_balancers
      Parameters:
        Names:
          - web
      Read:
        DNSName: DNSName
      Select: LoadBalancers
      Service: elbv2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - Path: Tagged.TagDescriptions[0].Tags
          Tags:
            Tier: web
  DataLbBOZBWRXGFTX:
    Type: Custom::Lookup
    Condition: NoLbBZoneId
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_load_balancers
      Parameters:
        LoadBalancerArns:
          - arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/web/1
      Read:
        CanonicalHostedZoneId: CanonicalHostedZoneId
      Select: LoadBalancers
      Service: elbv2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataLbListenerAQIJROXNYJE:
    Type: Custom::Lookup
    Condition: NoLbListenerAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_listeners
      Parameters:
        LoadBalancerArn: arn:aws:elasticloadbalancing:eu-west-1:111122223333:loadbalancer/app/web/1
      Read:
        ListenerArn: ListenerArn
      Select: Listeners
      Service: elbv2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - In:
            - 443
          Path: Port
  DataLbListenerBYRYEHUHYEO:
    Type: Custom::Lookup
    Condition: NoLbListenerBProtocol
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_listeners
      Parameters:
        ListenerArns:
          - arn:aws:elasticloadbalancing:eu-west-1:111122223333:listener/app/web/1/2
      Read:
        Protocol: Protocol
      Select: Listeners
      Service: elbv2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataLbTargetGroupALXUZUJFZMV:
    Type: Custom::Lookup
    Condition: NoLbTargetGroupAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Details:
        Tagged:
          Operation: describe_tags
          With: "{ResourceArns: [TargetGroupArn]}"
      Kind: lookup
      Operation: describe_target_groups
      Parameters:
        Names:
          - web
      Read:
        TargetGroupArn: TargetGroupArn
      Select: TargetGroups
      Service: elbv2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - Path: Tagged.TagDescriptions[0].Tags
          Tags:
            Tier: web
  DataLbTargetGroupBALSXQNGIVM:
    Type: Custom::Lookup
    Condition: NoLbTargetGroupBVpcId
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_target_groups
      Parameters:
        TargetGroupArns:
          - arn:aws:elasticloadbalancing:eu-west-1:111122223333:targetgroup/web/1
      Read:
        VpcId: VpcId
      Select: TargetGroups
      Service: elbv2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataNetworkInterfaceAIWOCGXNFEE:
    Type: Custom::Lookup
    Condition: NoNetworkInterfaceAPrivateIp
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_network_interfaces
      Parameters:
        Filters:
          - Name: owner-id
            Values:
              - "111122223333"
        NetworkInterfaceIds:
          - eni-01234567
      Read:
        PrivateIpAddress: PrivateIpAddress
      Select: NetworkInterfaces
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataOrganizationsOrganizationANDHSKHCFLB:
    Type: Custom::Lookup
    Condition: NoOrganizationsOrganizationARoots0Id
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Details:
        Top:
          Operation: list_roots
          With: "`{}`"
      Kind: lookup
      Operation: describe_organization
      Read:
        TopRoots0Arnd57d17: Top.Roots[0].Arn
        TopRoots0Id87a574: Top.Roots[0].Id
        TopRoots0Name8f04c5: Top.Roots[0].Name
      Select: Organization
      Service: organizations
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataPrefixListAOIGQXJLKSW:
    Type: Custom::Lookup
    Condition: NoPrefixListACidrBlocks
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_prefix_lists
      Parameters:
        Filters:
          - Name: prefix-list-name
            Values:
              - com.amazonaws.eu-west-1.s3
          - Name: prefix-list-id
            Values:
              - pl-01234567
        PrefixListIds:
          - pl-01234567
      ReadLists:
        Cidrs: Cidrs
      Select: PrefixLists
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataRoute53ZoneAROBUFYTVBT:
    Type: Custom::Lookup
    Condition: NoRoute53ZoneANameServers
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Details:
        Tagged:
          Operation: list_tags_for_resource
          With: "{ResourceType: 'hostedzone', ResourceId: after(Id, '/hostedzone/')}"
        Zone:
          Operation: get_hosted_zone
          With: "{Id: Id}"
      Kind: lookup
      Operation: list_hosted_zones
      ReadLists:
        ZoneDelegationSetNameServerseb075c: Zone.DelegationSet.NameServers
      Select: HostedZones
      Service: route53
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Where:
        - InAnyCase:
            - example.com.
            - example.com..
          Path: Name
        - In:
            - "false"
          Path: Config.PrivateZone
        - Path: Tagged.ResourceTagSet.Tags
          Tags:
            Tier: web
  DataRouteTableANXAKIDLJQC:
    Type: Custom::Lookup
    Condition: NoRouteTableAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_route_tables
      Parameters:
        Filters:
          - Name: vpc-id
            Values:
              - vpc-0123456789abcdef0
          - Name: association.subnet-id
            Values:
              - subnet-01234567
          - Name: association.gateway-id
            Values:
              - igw-01234567
          - Name: tag:Tier
            Values:
              - web
          - Name: owner-id
            Values:
              - "111122223333"
        RouteTableIds:
          - rtb-01234567
      Read:
        OwnerId: OwnerId
        RouteTableId: RouteTableId
      Select: RouteTables
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataRouteTablesACLTRRDGGMX:
    Type: Custom::Lookup
    Condition: NoRouteTablesAIds
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Many: true
      Operation: describe_route_tables
      Parameters:
        Filters:
          - Name: vpc-id
            Values:
              - vpc-0123456789abcdef0
          - Name: tag:Tier
            Values:
              - web
          - Name: owner-id
            Values:
              - "111122223333"
      ReadLists:
        RouteTableIdb240fb: "[].RouteTableId"
      Select: RouteTables
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataS3BucketAASZCWWEJTG:
    Type: Custom::Lookup
    Condition: NoS3BucketABucketRegionalDomainName
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: head_bucket
      Parameters:
        Bucket: assets
      Read:
        BucketRegion: BucketRegion
      Select: "@"
      Service: s3
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataSecretsmanagerSecretATDULSRVUZE:
    Type: Custom::Lookup
    Condition: NoSecretsmanagerSecretAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_secret
      Parameters:
        SecretId: db
      Read:
        ARN: ARN
      Select: "@"
      Service: secretsmanager
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataSecretsmanagerSecretBAKCBIMZBHN:
    Type: Custom::Lookup
    Condition: NoSecretsmanagerSecretBName
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_secret
      Parameters:
        SecretId: arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf
      Read:
        Name: Name
      Select: "@"
      Service: secretsmanager
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataSecurityGroupAFVPXBXOPON:
    Type: Custom::Lookup
    Condition: NoSecurityGroupAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_security_groups
      Parameters:
        Filters:
          - Name: group-name
            Values:
              - web
          - Name: vpc-id
            Values:
              - vpc-0123456789abcdef0
          - Name: tag:Tier
            Values:
              - web
          - Name: owner-id
            Values:
              - "111122223333"
        GroupIds:
          - sg-01234567
      Read:
        GroupId: GroupId
        OwnerId: OwnerId
      Select: SecurityGroups
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataSecurityGroupsAQEGMFAHYZY:
    Type: Custom::Lookup
    Condition: NoSecurityGroupsAIds
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Many: true
      Operation: describe_security_groups
      Parameters:
        Filters:
          - Name: tag:Tier
            Values:
              - web
          - Name: owner-id
            Values:
              - "111122223333"
      ReadLists:
        GroupId7c832c: "[].GroupId"
      Select: SecurityGroups
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataSsoadminInstancesAILIAQYMSCD:
    Type: Custom::Lookup
    Condition: NoSsoadminInstancesAArns
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Many: true
      Operation: list_instances
      ReadLists:
        InstanceArn29beec: "[].InstanceArn"
      Select: Instances
      Service: sso-admin
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataSubnetANGSGOPMHAP:
    Type: Custom::Lookup
    Condition: NoSubnetAArn
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_subnets
      Parameters:
        Filters:
          - Name: availability-zone
            Values:
              - eu-west-1a
          - Name: availability-zone-id
            Values:
              - euw1-az1
          - Name: cidr-block
            Values:
              - "10.0.0.0/24"
          - Name: default-for-az
            Values:
              - "true"
          - Name: ipv6-cidr-block-association.ipv6-cidr-block
            Values:
              - "2001:db8::/64"
          - Name: state
            Values:
              - available
          - Name: vpc-id
            Values:
              - vpc-0123456789abcdef0
          - Name: tag:Tier
            Values:
              - web
          - Name: owner-id
            Values:
              - "111122223333"
        SubnetIds:
          - subnet-01234567
      Read:
        SubnetArn: SubnetArn
      Select: Subnets
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataSubnetIdsAMMQVCDNWHL:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Many: true
      Operation: describe_subnets
      Parameters:
        Filters:
          - Name: vpc-id
            Values:
              - vpc-0123456789abcdef0
          - Name: tag:Tier
            Values:
              - web
          - Name: owner-id
            Values:
              - "111122223333"
      ReadLists:
        sortSubnetId12138a: sort([].SubnetId)
      Select: Subnets
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataSubnetsADVASPXJJGK:
    Type: Custom::Lookup
    Condition: NoSubnetsAIds
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Many: true
      Operation: describe_subnets
      Parameters:
        Filters:
          - Name: tag:Tier
            Values:
              - web
          - Name: owner-id
            Values:
              - "111122223333"
      ReadLists:
        SubnetId51d31e: "[].SubnetId"
      Select: Subnets
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataVpcAOTLNAJRPXL:
    Type: Custom::Lookup
    Condition: NoVpcAMainRouteTableId
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Details:
        Main:
          Operation: describe_route_tables
          With: "{Filters: [{Name: 'vpc-id', Values: [VpcId]}, {Name: 'association.main', Values: ['true']}]}"
      Kind: lookup
      Operation: describe_vpcs
      Parameters:
        Filters:
          - Name: cidr
            Values:
              - "10.0.0.0/16"
          - Name: is-default
            Values:
              - "true"
          - Name: dhcp-options-id
            Values:
              - dopt-01234567
          - Name: state
            Values:
              - available
          - Name: tag:Tier
            Values:
              - web
          - Name: owner-id
            Values:
              - "111122223333"
        VpcIds:
          - vpc-0123456789abcdef0
      Read:
        MainRouteTables0RouteTableId46b8c7: Main.RouteTables[0].RouteTableId
      Select: Vpcs
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataVpcEndpointServiceAMUNFINGNFD:
    Type: Custom::Lookup
    Condition: NoVpcEndpointServiceAServiceId
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_vpc_endpoint_services
      Parameters:
        Filters:
          - Name: service-type
            Values:
              - Gateway
          - Name: owner
            Values:
              - amazon
        ServiceNames:
          - Fn::Sub: com.amazonaws.${AWS::Region}.s3
      Read:
        ServiceId: ServiceId
      Select: ServiceDetails
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  DataVpcsAJNXQCPLYFP:
    Type: Custom::Lookup
    Condition: NoVpcsAIds
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Many: true
      Operation: describe_vpcs
      Parameters:
        Filters:
          - Name: tag:Tier
            Values:
              - web
          - Name: owner-id
            Values:
              - "111122223333"
      ReadLists:
        VpcId8a0ea5: "[].VpcId"
      Select: Vpcs
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  InstanceWebImageVOPASRWQWC:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicyHXWWSKGDPI
    Properties:
      Kind: lookup
      Operation: describe_images
      Parameters:
        ImageIds:
          - Fn::If:
              - NoAmiAId
              - Fn::GetAtt:
                  - DataAmiAUIPRMUFUHM
                  - ImageId
              - Ref: AmiAId
      Read:
        RootDeviceName: RootDeviceName
      Select: Images
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  InstanceWebVJUQRBYEXT:
    Type: AWS::EC2::Instance
    Properties:
      BlockDeviceMappings:
        - DeviceName:
            Fn::GetAtt:
              - InstanceWebImageVOPASRWQWC
              - RootDeviceName
          Ebs:
            DeleteOnTermination: true
            VolumeSize: 40
      ImageId:
        Fn::If:
          - NoAmiAId
          - Fn::GetAtt:
              - DataAmiAUIPRMUFUHM
              - ImageId
          - Ref: AmiAId
      InstanceType: t3.micro
  StackferryHelper:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ZipFile: (code)
      Description: Serves the custom resources of this stack
      Handler: index.handler
      MemorySize: 512
      Role:
        Fn::GetAtt:
          - StackferryHelperRole
          - Arn
      Runtime: python3.13
      Timeout: 900
  StackferryHelperPolicyHXWWSKGDPI:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - acm:ListCertificates
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - acm:ListTagsForCertificate
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:acm:us-east-1:${AWS::AccountId}:certificate/*
          - Action:
              - cloudfront:GetDistribution
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/E123456789
          - Action:
              - cloudfront:ListCachePolicies
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - cloudfront:ListOriginRequestPolicies
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - cloudfront:ListResponseHeadersPolicies
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - dynamodb:DescribeTable
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/orders
          - Action:
              - ec2:DescribeAvailabilityZones
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeImages
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeInternetGateways
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeKeyPairs
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeManagedPrefixLists
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeNetworkInterfaces
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribePrefixLists
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeRouteTables
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeSecurityGroups
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeSubnets
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeVpcEndpointServices
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeVpcs
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ecr:DescribeImages
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ecr:${AWS::Region}:111122223333:repository/web
          - Action:
              - ecr:DescribeRepositories
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ecr:${AWS::Region}:111122223333:repository/web
          - Action:
              - eks:DescribeAddonVersions
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - eks:DescribeCluster
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:eks:${AWS::Region}:${AWS::AccountId}:cluster/main
          - Action:
              - elasticloadbalancing:DescribeListeners
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - elasticloadbalancing:DescribeLoadBalancers
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - elasticloadbalancing:DescribeTags
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - elasticloadbalancing:DescribeTargetGroups
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - iam:GetGroup
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:group/*/ops
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:group/ops
          - Action:
              - iam:GetInstanceProfile
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:instance-profile/*/web
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:instance-profile/web
          - Action:
              - iam:GetOpenIDConnectProvider
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:oidc-provider/id.example.com
          - Action:
              - iam:GetPolicy
            Effect: Allow
            Resource:
              - arn:aws:iam::111122223333:policy/deploy
          - Action:
              - iam:GetRole
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:role/*/deploy
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:role/deploy
          - Action:
              - iam:GetUser
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:user/*/ci
              - Fn::Sub: arn:${AWS::Partition}:iam::${AWS::AccountId}:user/ci
          - Action:
              - iam:ListPolicies
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - iam:ListRoles
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - kms:DescribeKey
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:kms:${AWS::Region}:${AWS::AccountId}:key/*
          - Action:
              - lambda:GetAlias
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:lambda:${AWS::Region}:${AWS::AccountId}:function:api
          - Action:
              - organizations:DescribeOrganization
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - organizations:ListRoots
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - route53:GetHostedZone
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:route53:::hostedzone/*
          - Action:
              - route53:ListHostedZones
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - route53:ListTagsForResource
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:route53:::hostedzone/*
          - Action:
              - s3:ListAllMyBuckets
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - s3:ListBucket
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:s3:::assets
          - Action:
              - secretsmanager:DescribeSecret
            Effect: Allow
            Resource:
              - arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf
              - arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-AbCdEf-??????
              - Fn::Sub: arn:${AWS::Partition}:secretsmanager:${AWS::Region}:${AWS::AccountId}:secret:db-??????
          - Action:
              - sso:ListInstances
            Effect: Allow
            Resource:
              - "*"
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyHXWWSKGDPI
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Action: sts:AssumeRole
            Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
        Version: "2012-10-17"
Outputs:
  AcmCertificateA:
    Value:
      Fn::If:
        - NoAcmCertificateAArn
        - Fn::GetAtt:
            - DataAcmCertificateANLKPKAENYJ
            - CertificateArn
        - Ref: AcmCertificateAArn
  AmiA:
    Value:
      Fn::If:
        - NoAmiAId
        - Fn::GetAtt:
            - DataAmiAUIPRMUFUHM
            - ImageId
        - Ref: AmiAId
  AmiIdsA:
    Value:
      Fn::Join:
        - " "
        - Fn::If:
            - NoAmiIdsAIds
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataAmiIdsAJZGMDJNQIQ
                    - reversesortbyCreationDateImageId8ff873
            - Ref: AmiIdsAIds
  AvailabilityZoneA:
    Value:
      Fn::If:
        - NoAvailabilityZoneAGroupName
        - Fn::GetAtt:
            - DataAvailabilityZoneAGMDEBNEIXA
            - GroupName
        - Ref: AvailabilityZoneAGroupName
  AvailabilityZonesA:
    Value:
      Fn::Join:
        - " "
        - Fn::If:
            - NoAvailabilityZonesANames
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataAvailabilityZonesABPGRUOSSKU
                    - ZoneName9625f9
            - Ref: AvailabilityZonesANames
  CanonicalUserIdA:
    Value:
      Fn::If:
        - NoCanonicalUserIdAId
        - Fn::GetAtt:
            - DataCanonicalUserIdAADDPCEPSMH
            - ID
        - Ref: CanonicalUserIdAId
  CloudfrontCachePolicyA:
    Value:
      Fn::If:
        - NoCloudfrontCachePolicyAId
        - Fn::GetAtt:
            - DataCloudfrontCachePolicyANEVEURSADJ
            - Id
        - Ref: CloudfrontCachePolicyAId
  CloudfrontCachePolicyB:
    Value:
      Fn::If:
        - NoCloudfrontCachePolicyBName
        - Fn::GetAtt:
            - DataCloudfrontCachePolicyBXLTRSFWEHJ
            - CachePolicyConfigName151607
        - Ref: CloudfrontCachePolicyBName
  CloudfrontDistributionA:
    Value:
      Fn::If:
        - NoCloudfrontDistributionADomainName
        - Fn::GetAtt:
            - DataCloudfrontDistributionAFNJLBRCWMA
            - DomainName
        - Ref: CloudfrontDistributionADomainName
  CloudfrontOriginRequestPolicyA:
    Value:
      Fn::If:
        - NoCloudfrontOriginRequestPolicyAId
        - Fn::GetAtt:
            - DataCloudfrontOriginRequestPolicyAPNRGKEDSPY
            - Id
        - Ref: CloudfrontOriginRequestPolicyAId
  CloudfrontOriginRequestPolicyB:
    Value:
      Fn::If:
        - NoCloudfrontOriginRequestPolicyBName
        - Fn::GetAtt:
            - DataCloudfrontOriginRequestPolicyBKGJCSHSTAP
            - OriginRequestPolicyConfigName088708
        - Ref: CloudfrontOriginRequestPolicyBName
  CloudfrontResponseHeadersPolicyA:
    Value:
      Fn::If:
        - NoCloudfrontResponseHeadersPolicyAId
        - Fn::GetAtt:
            - DataCloudfrontResponseHeadersPolicyAOLPGPVZZJL
            - Id
        - Ref: CloudfrontResponseHeadersPolicyAId
  CloudfrontResponseHeadersPolicyB:
    Value:
      Fn::If:
        - NoCloudfrontResponseHeadersPolicyBName
        - Fn::GetAtt:
            - DataCloudfrontResponseHeadersPolicyBQPZXBDSGHF
            - ResponseHeadersPolicyConfigName2fd44e
        - Ref: CloudfrontResponseHeadersPolicyBName
  DynamodbTableA:
    Value:
      Fn::If:
        - NoDynamodbTableAStreamArn
        - Fn::GetAtt:
            - DataDynamodbTableAUMRDMCNEIS
            - LatestStreamArn
        - Ref: DynamodbTableAStreamArn
  Ec2ManagedPrefixListA:
    Value:
      Fn::If:
        - NoEc2ManagedPrefixListAArn
        - Fn::GetAtt:
            - DataEc2ManagedPrefixListAMOGPGADJTM
            - PrefixListArn
        - Ref: Ec2ManagedPrefixListAArn
  EcrImageA:
    Value:
      Fn::If:
        - NoEcrImageAImageUri
        - Fn::Sub: "111122223333.dkr.ecr.${AWS::Region}.${AWS::URLSuffix}/web@${DataEcrImageARHIOIQRVAZ.imageDigest}"
        - Ref: EcrImageAImageUri
  EcrRepositoryA:
    Value:
      Fn::If:
        - NoEcrRepositoryAImageTagMutability
        - Fn::GetAtt:
            - DataEcrRepositoryAAXGGCUVULA
            - imageTagMutability
        - Ref: EcrRepositoryAImageTagMutability
  EksAddonVersionA:
    Value:
      Fn::If:
        - NoEksAddonVersionAVersion
        - Fn::GetAtt:
            - DataEksAddonVersionAYFPOPMVZXH
            - addonVersion
        - Ref: EksAddonVersionAVersion
  EksClusterA:
    Value:
      Fn::If:
        - NoEksClusterAIdentity0Oidc0Issuer
        - Fn::GetAtt:
            - DataEksClusterAHHFDREOTBZ
            - identityoidcissuer9ba23e
        - Ref: EksClusterAIdentity0Oidc0Issuer
  IamGroupA:
    Value:
      Fn::If:
        - NoIamGroupAArn
        - Fn::GetAtt:
            - DataIamGroupAIMSJAFFSCA
            - Arn
        - Ref: IamGroupAArn
  IamInstanceProfileA:
    Value:
      Fn::If:
        - NoIamInstanceProfileARoleArn
        - Fn::GetAtt:
            - DataIamInstanceProfileASETBOULKWQ
            - Roles0Arn296f0a
        - Ref: IamInstanceProfileARoleArn
  IamOpenidConnectProviderA:
    Value:
      Fn::Join:
        - " "
        - Fn::If:
            - NoIamOpenidConnectProviderAClientIdList
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataIamOpenidConnectProviderACMCKEKIBRF
                    - ClientIDList
            - Ref: IamOpenidConnectProviderAClientIdList
  IamPolicyA:
    Value:
      Fn::If:
        - NoIamPolicyAArn
        - Fn::GetAtt:
            - DataIamPolicyADMZAXIXMMI
            - Arn
        - Ref: IamPolicyAArn
  IamPolicyB:
    Value:
      Fn::If:
        - NoIamPolicyBPolicyId
        - Fn::GetAtt:
            - DataIamPolicyBIBWMQUNAMF
            - PolicyId
        - Ref: IamPolicyBPolicyId
  IamRoleA:
    Value:
      Fn::If:
        - NoIamRoleAArn
        - Fn::GetAtt:
            - DataIamRoleASOKOGORYQJ
            - Arn
        - Ref: IamRoleAArn
  IamRolesA:
    Value:
      Fn::Join:
        - ","
        - Fn::If:
            - NoIamRolesAArns
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataIamRolesATYGGPJTJZT
                    - sortArn98c75e
            - Ref: IamRolesAArns
  IamSessionContextA:
    Value:
      Fn::If:
        - NoIamSessionContextAIssuerArn
        - Fn::GetAtt:
            - DataIamSessionContextAYTIJNCRJUH
            - Arn
        - Ref: IamSessionContextAIssuerArn
  IamUserA:
    Value:
      Fn::If:
        - NoIamUserAArn
        - Fn::GetAtt:
            - DataIamUserAVMEUYOMYSM
            - Arn
        - Ref: IamUserAArn
  InternetGatewayA:
    Value:
      Fn::If:
        - NoInternetGatewayAArn
        - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${DataInternetGatewayAVDVKOMQECX.OwnerId}:internet-gateway/${DataInternetGatewayAVDVKOMQECX.InternetGatewayId}
        - Ref: InternetGatewayAArn
  KeyPairA:
    Value:
      Fn::If:
        - NoKeyPairAPublicKey
        - Fn::GetAtt:
            - DataKeyPairAWNOLTACUNK
            - PublicKey
        - Ref: KeyPairAPublicKey
  KmsAliasA:
    Value:
      Fn::If:
        - NoKmsAliasATargetKeyArn
        - Fn::GetAtt:
            - DataKmsAliasAATLRKFNCOS
            - Arn
        - Ref: KmsAliasATargetKeyArn
  KmsKeyA:
    Value:
      Fn::If:
        - NoKmsKeyAArn
        - Fn::GetAtt:
            - DataKmsKeyALEGGHQDVLA
            - Arn
        - Ref: KmsKeyAArn
  LambdaAliasA:
    Value:
      Fn::If:
        - NoLambdaAliasAInvokeArn
        - Fn::Sub: arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${DataLambdaAliasADPZYQKZZLR.AliasArn}/invocations
        - Ref: LambdaAliasAInvokeArn
  LbA:
    Value:
      Fn::If:
        - NoLbADnsName
        - Fn::GetAtt:
            - DataLbACBYMXMKWRL
            - DNSName
        - Ref: LbADnsName
  LbB:
    Value:
      Fn::If:
        - NoLbBZoneId
        - Fn::GetAtt:
            - DataLbBOZBWRXGFTX
            - CanonicalHostedZoneId
        - Ref: LbBZoneId
  LbListenerA:
    Value:
      Fn::If:
        - NoLbListenerAArn
        - Fn::GetAtt:
            - DataLbListenerAQIJROXNYJE
            - ListenerArn
        - Ref: LbListenerAArn
  LbListenerB:
    Value:
      Fn::If:
        - NoLbListenerBProtocol
        - Fn::GetAtt:
            - DataLbListenerBYRYEHUHYEO
            - Protocol
        - Ref: LbListenerBProtocol
  LbTargetGroupA:
    Value:
      Fn::If:
        - NoLbTargetGroupAArn
        - Fn::GetAtt:
            - DataLbTargetGroupALXUZUJFZMV
            - TargetGroupArn
        - Ref: LbTargetGroupAArn
  LbTargetGroupB:
    Value:
      Fn::If:
        - NoLbTargetGroupBVpcId
        - Fn::GetAtt:
            - DataLbTargetGroupBALSXQNGIVM
            - VpcId
        - Ref: LbTargetGroupBVpcId
  NetworkInterfaceA:
    Value:
      Fn::If:
        - NoNetworkInterfaceAPrivateIp
        - Fn::GetAtt:
            - DataNetworkInterfaceAIWOCGXNFEE
            - PrivateIpAddress
        - Ref: NetworkInterfaceAPrivateIp
  OrganizationsOrganizationA:
    Value:
      Fn::If:
        - NoOrganizationsOrganizationARoots0Id
        - Fn::GetAtt:
            - DataOrganizationsOrganizationANDHSKHCFLB
            - TopRoots0Id87a574
        - Ref: OrganizationsOrganizationARoots0Id
  PrefixListA:
    Value:
      Fn::Join:
        - " "
        - Fn::If:
            - NoPrefixListACidrBlocks
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataPrefixListAOIGQXJLKSW
                    - Cidrs
            - Ref: PrefixListACidrBlocks
  Route53ZoneA:
    Value:
      Fn::Join:
        - " "
        - Fn::If:
            - NoRoute53ZoneANameServers
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataRoute53ZoneAROBUFYTVBT
                    - ZoneDelegationSetNameServerseb075c
            - Ref: Route53ZoneANameServers
  RouteTableA:
    Value:
      Fn::If:
        - NoRouteTableAArn
        - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${DataRouteTableANXAKIDLJQC.OwnerId}:route-table/${DataRouteTableANXAKIDLJQC.RouteTableId}
        - Ref: RouteTableAArn
  RouteTablesA:
    Value:
      Fn::Join:
        - " "
        - Fn::If:
            - NoRouteTablesAIds
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataRouteTablesACLTRRDGGMX
                    - RouteTableIdb240fb
            - Ref: RouteTablesAIds
  S3BucketA:
    Value:
      Fn::If:
        - NoS3BucketABucketRegionalDomainName
        - Fn::Sub: assets.s3.${DataS3BucketAASZCWWEJTG.BucketRegion}.${AWS::URLSuffix}
        - Ref: S3BucketABucketRegionalDomainName
  SecretsmanagerSecretA:
    Value:
      Fn::If:
        - NoSecretsmanagerSecretAArn
        - Fn::GetAtt:
            - DataSecretsmanagerSecretATDULSRVUZE
            - ARN
        - Ref: SecretsmanagerSecretAArn
  SecretsmanagerSecretB:
    Value:
      Fn::If:
        - NoSecretsmanagerSecretBName
        - Fn::GetAtt:
            - DataSecretsmanagerSecretBAKCBIMZBHN
            - Name
        - Ref: SecretsmanagerSecretBName
  SecurityGroupA:
    Value:
      Fn::If:
        - NoSecurityGroupAArn
        - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${DataSecurityGroupAFVPXBXOPON.OwnerId}:security-group/${DataSecurityGroupAFVPXBXOPON.GroupId}
        - Ref: SecurityGroupAArn
  SecurityGroupsA:
    Value:
      Fn::Join:
        - " "
        - Fn::If:
            - NoSecurityGroupsAIds
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataSecurityGroupsAQEGMFAHYZY
                    - GroupId7c832c
            - Ref: SecurityGroupsAIds
  SsoadminInstancesA:
    Value:
      Fn::Join:
        - " "
        - Fn::If:
            - NoSsoadminInstancesAArns
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataSsoadminInstancesAILIAQYMSCD
                    - InstanceArn29beec
            - Ref: SsoadminInstancesAArns
  SubnetA:
    Value:
      Fn::If:
        - NoSubnetAArn
        - Fn::GetAtt:
            - DataSubnetANGSGOPMHAP
            - SubnetArn
        - Ref: SubnetAArn
  SubnetIdsA:
    Value:
      Fn::Join:
        - " "
        - Fn::Split:
            - ","
            - Fn::GetAtt:
                - DataSubnetIdsAMMQVCDNWHL
                - sortSubnetId12138a
  SubnetsA:
    Value:
      Fn::Join:
        - " "
        - Fn::If:
            - NoSubnetsAIds
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataSubnetsADVASPXJJGK
                    - SubnetId51d31e
            - Ref: SubnetsAIds
  VpcA:
    Value:
      Fn::If:
        - NoVpcAMainRouteTableId
        - Fn::GetAtt:
            - DataVpcAOTLNAJRPXL
            - MainRouteTables0RouteTableId46b8c7
        - Ref: VpcAMainRouteTableId
  VpcEndpointServiceA:
    Value:
      Fn::Sub:
        - ${Part1} ${Part2}
        - Part1:
            Fn::If:
              - NoVpcEndpointServiceAServiceName
              - Fn::Sub: com.amazonaws.${AWS::Region}.s3
              - Ref: VpcEndpointServiceAServiceName
          Part2:
            Fn::If:
              - NoVpcEndpointServiceAServiceId
              - Fn::GetAtt:
                  - DataVpcEndpointServiceAMUNFINGNFD
                  - ServiceId
              - Ref: VpcEndpointServiceAServiceId
  VpcsA:
    Value:
      Fn::Join:
        - " "
        - Fn::If:
            - NoVpcsAIds
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - DataVpcsAJNXQCPLYFP
                    - VpcId8a0ea5
            - Ref: VpcsAIds
