AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  IamRolesAdminArns:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_iam_roles.admin.arns, for {name_regex = Admin.*}. Leave it empty to have the stack supply it
    Default: ""
  Name:
    Type: String
  SubnetsAllIds:
    Type: CommaDelimitedList
    Description: What Terraform looks up as data.aws_subnets.all.ids. Leave it empty to have the stack supply it
    Default: ""
  Zones:
    Type: CommaDelimitedList
Conditions:
  NoIamRolesAdminArns:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: IamRolesAdminArns
      - ""
  NoSubnetsAllIds:
    Fn::Equals:
      - Fn::Join:
          - ""
          - Ref: SubnetsAllIds
      - ""
Resources:
  ApiGatewayRestApiPrivateOTQTAZUVWW:
    Type: AWS::ApiGateway::RestApi
    Properties:
      Name: private
      Policy:
        Statement:
          - Action: execute-api:Invoke
            Effect: Allow
            Principal: "*"
            Resource: execute-api:/*
          - Action: execute-api:Invoke
            Effect: Deny
            Principal: "*"
            Resource:
              - Fn::Sub: execute-api:/${Name}/POST/*
        Version: "2012-10-17"
  CloudfrontOriginAccessIdentitySiteLUIKMLPCYE:
    Type: AWS::CloudFront::CloudFrontOriginAccessIdentity
    Properties:
      CloudFrontOriginAccessIdentityConfig:
        Comment: ""
  DataIamRolesAdminZYYHOYOIFP:
    Type: Custom::Lookup
    Condition: NoIamRolesAdminArns
    DependsOn:
      - StackferryHelperPolicyKJVGFBRGHA
    Properties:
      Kind: lookup
      Many: true
      Operation: list_roles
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
        - Matches: Admin.*
          Path: RoleName
  DataSubnetsAllYHVHUQIZMI:
    Type: Custom::Lookup
    Condition: NoSubnetsAllIds
    DependsOn:
      - StackferryHelperPolicyKJVGFBRGHA
    Properties:
      Kind: lookup
      Many: true
      Operation: describe_subnets
      ReadLists:
        SubnetId51d31e: "[].SubnetId"
      Select: Subnets
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  EksClusterMainKWGGXMQGTR:
    Type: AWS::EKS::Cluster
    Properties:
      BootstrapSelfManagedAddons: true
      Name: main
      ResourcesVpcConfig:
        EndpointPrivateAccess: false
        EndpointPublicAccess: true
        SubnetIds:
          Fn::Split:
            - ","
            - Fn::GetAtt:
                - StackferrySortCOZKXNPEIG
                - Value
      RoleArn:
        Fn::GetAtt:
          - StackferryOneDGVLRZYIKZ
          - Value
  EksClusterMainLiveJSYJDEXPPF:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicyFQTGTCVTWR
    Properties:
      Kind: lookup
      Operation: describe_cluster
      Parameters:
        name:
          Ref: EksClusterMainKWGGXMQGTR
      Read:
        PlatformVersion: platformVersion
        Status: status
        Version: version
      Select: cluster
      Service: eks
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  EksFargateProfileJobsDZXNVRIXRH:
    Type: AWS::EKS::FargateProfile
    DependsOn:
      - EksClusterMainKWGGXMQGTR
      - EksClusterMainLiveJSYJDEXPPF
    Properties:
      ClusterName: main
      FargateProfileName: jobs
      PodExecutionRoleArn: arn:aws:iam::123456789012:role/pods
      Selectors:
        - Namespace: jobs
  EksFargateProfileJobsLiveCELATJFRTA:
    Type: Custom::Lookup
    DependsOn:
      - EksClusterMainKWGGXMQGTR
      - EksClusterMainLiveJSYJDEXPPF
      - StackferryHelperPolicyRSGQOYEHMW
    Properties:
      Kind: lookup
      Operation: describe_fargate_profile
      Parameters:
        clusterName: main
        fargateProfileName: jobs
      Read:
        Status: status
      Select: fargateProfile
      Service: eks
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  EksNodeGroupWorkersHXROHTRITE:
    Type: AWS::EKS::Nodegroup
    DependsOn:
      - EksClusterMainKWGGXMQGTR
      - EksClusterMainLiveJSYJDEXPPF
    Properties:
      ClusterName: main
      NodeRole:
        Fn::Select:
          - 0
          - Fn::Split:
              - ","
              - Fn::GetAtt:
                  - StackferrySortAJUSRORJHJ
                  - Value
      ScalingConfig:
        DesiredSize: 1
        MaxSize: 2
        MinSize: 1
      Subnets:
        Fn::If:
          - NoSubnetsAllIds
          - Fn::Split:
              - ","
              - Fn::GetAtt:
                  - DataSubnetsAllYHVHUQIZMI
                  - SubnetId51d31e
          - Ref: SubnetsAllIds
  EksNodeGroupWorkersLiveUAIOQATCPF:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicyXUIAYDAAZB
    Properties:
      Kind: lookup
      Operation: describe_nodegroup
      Parameters:
        clusterName: main
        nodegroupName:
          Fn::GetAtt:
            - EksNodeGroupWorkersHXROHTRITE
            - NodegroupName
      Read:
        Group: resources.autoScalingGroups[0].name
        ReleaseVersion: releaseVersion
        Status: status
        Version: version
      Select: nodegroup
      Service: eks
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  ElasticBeanstalkEnvironmentShopLiveFNEINUWXFN:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicyVSHGDIQJEQ
    Properties:
      Kind: lookup
      Operation: describe_environments
      Parameters:
        EnvironmentNames:
          - Ref: ElasticBeanstalkEnvironmentShopNPEFEWQRWR
        IncludeDeleted: false
      Read:
        CNAME: CNAME
      Select: Environments
      Service: elasticbeanstalk
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  ElasticBeanstalkEnvironmentShopNPEFEWQRWR:
    Type: AWS::ElasticBeanstalk::Environment
    Properties:
      ApplicationName: shop
      EnvironmentName: shop
      SolutionStackName: "64bit Amazon Linux 2023 v4.3.0 running Docker"
      Tier:
        Name: WebServer
        Type: Standard
  IamOpenidConnectProviderMainABEKIFJAZL:
    Type: AWS::IAM::OIDCProvider
    DependsOn:
      - EksClusterMainLiveJSYJDEXPPF
    Properties:
      ClientIdList:
        - sts.amazonaws.com
      Url:
        Fn::GetAtt:
          - EksClusterMainKWGGXMQGTR
          - OpenIdConnectIssuerUrl
  InstanceWebImageVOPASRWQWC:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicyKJVGFBRGHA
    Properties:
      Kind: lookup
      Operation: describe_images
      Parameters:
        ImageIds:
          - ami-0123456789abcdef0
      Read:
        RootDeviceName: RootDeviceName
      Select: Images
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  InstanceWebRoottagsSDGELYPVWO:
    Type: Custom::Tags
    DependsOn:
      - StackferryHelperPolicyZEUGTJPCHO
    Properties:
      Add: create_tags
      Kind: tags
      Remove: delete_tags
      Service: ec2
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
      Stay: true
      Tags:
        - Key: Name
          Value: root
      Target:
        Resources:
          - Fn::GetAtt:
              - InstanceWebRootvolumeQNKZDSMHOF
              - VolumeId
  InstanceWebRootvolumeQNKZDSMHOF:
    Type: Custom::Lookup
    DependsOn:
      - StackferryHelperPolicyKJVGFBRGHA
    Properties:
      Kind: lookup
      Operation: describe_volumes
      Parameters:
        Filters:
          - Name: attachment.instance-id
            Values:
              - Ref: InstanceWebVJUQRBYEXT
          - Name: attachment.device
            Values:
              - Fn::GetAtt:
                  - InstanceWebImageVOPASRWQWC
                  - RootDeviceName
      Read:
        VolumeId: VolumeId
      Select: Volumes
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
      ImageId: ami-0123456789abcdef0
      InstanceType: t3.micro
  StackferryFormatKQTRVOUUTI:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Ref: Name
      Function: format
      Kind: compute
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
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
  StackferryHelperPolicyFQTGTCVTWR:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - eks:DescribeCluster
            Effect: Allow
            Resource:
              - Fn::GetAtt:
                  - EksClusterMainKWGGXMQGTR
                  - Arn
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyFQTGTCVTWR
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyKJVGFBRGHA:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - ec2:DescribeImages
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeSubnets
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - ec2:DescribeVolumes
            Effect: Allow
            Resource:
              - "*"
          - Action:
              - iam:ListRoles
            Effect: Allow
            Resource:
              - "*"
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyKJVGFBRGHA
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyRSGQOYEHMW:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - eks:DescribeFargateProfile
            Effect: Allow
            Resource:
              - Fn::GetAtt:
                  - EksFargateProfileJobsDZXNVRIXRH
                  - Arn
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyRSGQOYEHMW
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyVSHGDIQJEQ:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - elasticbeanstalk:DescribeEnvironments
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:elasticbeanstalk:${AWS::Region}:${AWS::AccountId}:environment/shop/${ElasticBeanstalkEnvironmentShopNPEFEWQRWR}
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyVSHGDIQJEQ
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyXUIAYDAAZB:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - eks:DescribeNodegroup
            Effect: Allow
            Resource:
              - Fn::GetAtt:
                  - EksNodeGroupWorkersHXROHTRITE
                  - Arn
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyXUIAYDAAZB
      RoleName:
        Ref: StackferryHelperRole
  StackferryHelperPolicyZEUGTJPCHO:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action:
              - ec2:CreateTags
              - ec2:DeleteTags
            Effect: Allow
            Resource:
              - Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:volume/${InstanceWebRootvolumeQNKZDSMHOF.VolumeId}
        Version: "2012-10-17"
      PolicyName: StackferryHelperPolicyZEUGTJPCHO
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
  StackferryOneDGVLRZYIKZ:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Fn::Join:
            - ","
            - Fn::If:
                - NoIamRolesAdminArns
                - Fn::Split:
                    - ","
                    - Fn::GetAtt:
                        - DataIamRolesAdminZYYHOYOIFP
                        - sortArn98c75e
                - Ref: IamRolesAdminArns
        - set
      Function: one
      Kind: compute
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  StackferrySortAJUSRORJHJ:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Fn::Join:
            - ","
            - Fn::If:
                - NoIamRolesAdminArns
                - Fn::Split:
                    - ","
                    - Fn::GetAtt:
                        - DataIamRolesAdminZYYHOYOIFP
                        - sortArn98c75e
                - Ref: IamRolesAdminArns
        - set
      Function: sort
      Kind: compute
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  StackferrySortCOZKXNPEIG:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Fn::Join:
            - ","
            - Fn::If:
                - NoSubnetsAllIds
                - Fn::Split:
                    - ","
                    - Fn::GetAtt:
                        - DataSubnetsAllYHVHUQIZMI
                        - SubnetId51d31e
                - Ref: SubnetsAllIds
        - list
      Function: sort
      Kind: compute
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  StackferrySortHWWHQDPHLH:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Fn::Join:
            - ","
            - Ref: Zones
        - set
      Function: sort
      Kind: compute
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  StackferrySortXBXSOXAPSV:
    Type: Custom::Compute
    Properties:
      Arguments:
        - Fn::Join:
            - ","
            - Fn::GetAtt:
                - VpcEndpointApiITTDTWPTXG
                - NetworkInterfaceIds
        - set
      Function: sort
      Kind: compute
      ServiceTimeout: "960"
      ServiceToken:
        Fn::GetAtt:
          - StackferryHelper
          - Arn
  VpcEndpointApiITTDTWPTXG:
    Type: AWS::EC2::VPCEndpoint
    Properties:
      PrivateDnsEnabled: false
      ServiceName: com.amazonaws.eu-west-1.execute-api
      SubnetIds:
        - Fn::Select:
            - 0
            - Fn::Split:
                - ","
                - Fn::GetAtt:
                    - StackferrySortCOZKXNPEIG
                    - Value
      Tags:
        - Key: Name
          Value:
            Fn::Sub: ${StackferryFormatKQTRVOUUTI.Value}-api-01
      VpcEndpointType: Interface
      VpcId: vpc-0123456789abcdef0
Outputs:
  ClusterVersion:
    Value:
      Fn::GetAtt:
        - EksClusterMainLiveJSYJDEXPPF
        - Version
  Interface:
    Value:
      Fn::Select:
        - 0
        - Fn::Split:
            - ","
            - Fn::GetAtt:
                - StackferrySortXBXSOXAPSV
                - Value
  Issuer:
    Value:
      Fn::Select:
        - 1
        - Fn::Split:
            - oidc-provider/
            - Fn::Sub: ${IamOpenidConnectProviderMainABEKIFJAZL}oidc-provider/${IamOpenidConnectProviderMainABEKIFJAZL}
  JobsStatus:
    Value:
      Fn::GetAtt:
        - EksFargateProfileJobsLiveCELATJFRTA
        - Status
  Origin:
    Value: closed
  Shop:
    Value:
      Fn::GetAtt:
        - ElasticBeanstalkEnvironmentShopLiveFNEINUWXFN
        - CNAME
  WorkersGroup:
    Value:
      Fn::GetAtt:
        - EksNodeGroupWorkersLiveUAIOQATCPF
        - Group
  WorkersStatus:
    Value:
      Fn::GetAtt:
        - EksNodeGroupWorkersLiveUAIOQATCPF
        - Status
  Zone:
    Value:
      Fn::Select:
        - 1
        - Fn::Split:
            - ","
            - Fn::GetAtt:
                - StackferrySortHWWHQDPHLH
                - Value
