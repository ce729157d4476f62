AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CloudwatchLogGroupAppZJWZPKLPXR:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: app
  LambdaFunctionWebJOZTBMSDPC:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ImageUri: "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web:1"
      FunctionName: web
      MemorySize: 128
      PackageType: Image
      Role: arn:aws:iam::123456789012:role/web
      Timeout: 3
  LambdaFunctionWebVersionCSCYGUZUNW:
    Type: AWS::Lambda::Version
    Properties:
      FunctionName:
        Ref: LambdaFunctionWebJOZTBMSDPC
  LambdaLayerVersionSharedLiveMXXIXGSXTU:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicyNCJYQGBUNL
    Properties:
      Kind: lookup
      Operation: get_layer_version_by_arn
      Parameters:
        Arn:
          Ref: LambdaLayerVersionSharedUWLBPGLQVZ
      Read:
        CodeSha256: Content.CodeSha256
        CodeSize: Content.CodeSize
        CreatedDate: CreatedDate
      Select: "@"
      Service: lambda
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  LambdaLayerVersionSharedUWLBPGLQVZ:
    Type: AWS::Lambda::LayerVersion
    Properties:
      Content:
        S3Bucket: code
        S3Key: shared.zip
      LayerName: shared
  RouteOutRZJIYCBDYI:
    Type: AWS::EC2::Route
    Properties:
      DestinationCidrBlock: "0.0.0.0/0"
      GatewayId: igw-0123456789abcdef0
      RouteTableId: rtb-0123456789abcdef0
  S3BucketSiteZOXAIJFKQJ:
    Type: AWS::S3::Bucket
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
  StackferryHelperPolicyNCJYQGBUNL:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - lambda:GetLayerVersion
            Effect: Allow
            Resource:
              - Ref: LambdaLayerVersionSharedUWLBPGLQVZ
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyNCJYQGBUNL
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyNLRFZLKKAK:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - ec2:DescribePrefixLists
            Effect: Allow
            Resource:
              - "*"
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyNLRFZLKKAK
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
  SubnetAABFSYJPBGM:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock: "10.0.1.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcEndpointS3IYEJOHNNYX:
    Type: AWS::EC2::VPCEndpoint
    Properties:
      PrivateDnsEnabled: false
      ServiceName: com.amazonaws.eu-west-1.s3
      VpcEndpointType: Gateway
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcEndpointS3LiveOBHQBTAWLC:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicyNLRFZLKKAK
      - VpcMainJRQRJIQUNS
    Properties:
      Kind: lookup
      Operation: describe_prefix_lists
      Parameters:
        Filters:
          - Name: prefix-list-name
            Values:
              - com.amazonaws.eu-west-1.s3
      Read:
        PrefixListId: PrefixListId
      Select: PrefixLists
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
Outputs:
  Blocks:
    Value: "10.0.1.0/24"
  LayerSize:
    Value:
      Fn::GetAtt:
        - LambdaLayerVersionSharedLiveMXXIXGSXTU
        - CodeSize
  LogGroup:
    Value:
      Fn::Sub: '{"arn":"arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:${CloudwatchLogGroupAppZJWZPKLPXR}","deletion_protection_enabled":false,"id":"${CloudwatchLogGroupAppZJWZPKLPXR}","kms_key_id":"","log_group_class":"STANDARD","name":"app","name_prefix":"","region":"${AWS::Region}","retention_in_days":0,"skip_destroy":false,"tags":{},"tags_all":{}}'
  PrefixList:
    Value:
      Fn::GetAtt:
        - VpcEndpointS3LiveOBHQBTAWLC
        - PrefixListId
  Route:
    Value: r-rtb-0123456789abcdef01080289494
  Subnet:
    Value:
      Fn::Sub: '{"arn":"arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:subnet/${SubnetAABFSYJPBGM}","assign_ipv6_address_on_creation":false,"availability_zone":"${SubnetAABFSYJPBGM.AvailabilityZone}","availability_zone_id":"${SubnetAABFSYJPBGM.AvailabilityZoneId}","cidr_block":"10.0.1.0/24","customer_owned_ipv4_pool":"","enable_dns64":false,"enable_lni_at_device_index":0,"enable_resource_name_dns_a_record_on_launch":false,"enable_resource_name_dns_aaaa_record_on_launch":false,"id":"${SubnetAABFSYJPBGM}","ipv4_ipam_pool_id":null,"ipv4_netmask_length":null,"ipv6_cidr_block":"","ipv6_cidr_block_association_id":"","ipv6_ipam_pool_id":null,"ipv6_native":false,"ipv6_netmask_length":null,"map_customer_owned_ip_on_launch":false,"map_public_ip_on_launch":false,"outpost_arn":"","owner_id":"${AWS::AccountId}","private_dns_hostname_type_on_launch":"ip-name","region":"${AWS::Region}","tags":{},"tags_all":{},"timeouts":null,"vpc_id":"${VpcMainJRQRJIQUNS}"}'
  Version:
    Value:
      Fn::GetAtt:
        - LambdaFunctionWebVersionCSCYGUZUNW
        - Version
  Zone:
    Value: Z1BKCTXD74EZPE
