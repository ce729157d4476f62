AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  EksAccessEntryAppOIERQWLIOA:
    Type: AWS::EKS::AccessEntry
    DependsOn:
      - EksClusterMainKWGGXMQGTR
    Properties:
      AccessPolicies:
        - AccessScope:
            Namespaces:
              - web
            Type: namespace
          PolicyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy
        - AccessScope:
            Type: cluster
          PolicyArn: arn:aws:eks::aws:cluster-access-policy/AmazonEKSAdminViewPolicy
      ClusterName: main
      KubernetesGroups:
        - viewers
      PrincipalArn: arn:aws:iam::111122223333:role/app
      Tags:
        - Key: team
          Value: web
      Type: STANDARD
      Username: app
  EksAddonCniPOUZVOYGFG:
    Type: AWS::EKS::Addon
    DependsOn:
      - EksClusterMainKWGGXMQGTR
    Properties:
      AddonName: vpc-cni
      AddonVersion: v1.19.0-eksbuild.1
      ClusterName: main
      ConfigurationValues: "{}"
      PodIdentityAssociations:
        - RoleArn: arn:aws:iam::111122223333:role/app
          ServiceAccount: aws-node
      PreserveOnDelete: true
      ResolveConflicts: OVERWRITE
      ServiceAccountRoleArn: arn:aws:iam::111122223333:role/app
      Tags:
        - Key: team
          Value: web
  EksClusterMainKWGGXMQGTR:
    Type: AWS::EKS::Cluster
    Properties:
      AccessConfig:
        AuthenticationMode: API
        BootstrapClusterCreatorAdminPermissions: true
      BootstrapSelfManagedAddons: false
      ComputeConfig:
        Enabled: true
        NodePools:
          - system
        NodeRoleArn: arn:aws:iam::111122223333:role/app
      ControlPlaneScalingConfig:
        Tier: standard
      DeletionProtection: true
      EncryptionConfig:
        - Provider:
            KeyArn: arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab
          Resources:
            - secrets
      Force: false
      KubernetesNetworkConfig:
        ElasticLoadBalancing:
          Enabled: true
        IpFamily: ipv4
        ServiceIpv4Cidr: "172.20.0.0/16"
      Logging:
        ClusterLogging:
          EnabledTypes:
            - Type: api
      Name: main
      ResourcesVpcConfig:
        EndpointPrivateAccess: true
        EndpointPublicAccess: true
        PublicAccessCidrs:
          - "192.0.2.0/24"
        SecurityGroupIds:
          - sg-0a1b2c3d
        SubnetIds:
          - subnet-0a1b2c3d
          - subnet-1a1b2c3d
      RoleArn: arn:aws:iam::111122223333:role/app
      StorageConfig:
        BlockStorage:
          Enabled: true
      Tags:
        - Key: team
          Value: web
      UpgradePolicy:
        SupportType: STANDARD
      Version: "1.33"
      ZonalShiftConfig:
        Enabled: true
  EksFargateProfileJobsDZXNVRIXRH:
    Type: AWS::EKS::FargateProfile
    DependsOn:
      - EksClusterMainKWGGXMQGTR
    Properties:
      ClusterName: main
      FargateProfileName: jobs
      PodExecutionRoleArn: arn:aws:iam::111122223333:role/app
      Selectors:
        - Labels:
            - Key: tier
              Value: batch
          Namespace: jobs
      Subnets:
        - subnet-0a1b2c3d
        - subnet-1a1b2c3d
      Tags:
        - Key: team
          Value: web
  EksNodeGroupByIdBWFPAFVZDU:
    Type: AWS::EKS::Nodegroup
    DependsOn:
      - EksClusterMainKWGGXMQGTR
    Properties:
      ClusterName: main
      LaunchTemplate:
        Id: lt-0a1b2c3d
        Version: "1"
      NodeRole: arn:aws:iam::111122223333:role/app
      NodegroupName:
        Fn::Sub:
          - a-32c0fc${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      ScalingConfig:
        DesiredSize: 2
        MaxSize: 3
        MinSize: 1
      Subnets:
        - subnet-0a1b2c3d
        - subnet-1a1b2c3d
      UpdateConfig:
        MaxUnavailablePercentage: 25
  EksNodeGroupByNameDVVWULUVMF:
    Type: AWS::EKS::Nodegroup
    DependsOn:
      - EksClusterMainKWGGXMQGTR
    Properties:
      ClusterName: main
      LaunchTemplate:
        Name: nodes
        Version: "1"
      NodeRole: arn:aws:iam::111122223333:role/app
      ScalingConfig:
        DesiredSize: 2
        MaxSize: 3
        MinSize: 1
      Subnets:
        - subnet-0a1b2c3d
        - subnet-1a1b2c3d
  EksNodeGroupPlainWSPMABOQSQ:
    Type: AWS::EKS::Nodegroup
    DependsOn:
      - EksClusterMainKWGGXMQGTR
    Properties:
      AmiType: AL2023_x86_64_STANDARD
      CapacityType: SPOT
      ClusterName: main
      DiskSize: 50
      ForceUpdateEnabled: true
      InstanceTypes:
        - t3.large
      Labels:
        tier: web
      NodeRepairConfig:
        Enabled: true
      NodeRole: arn:aws:iam::111122223333:role/app
      NodegroupName: plain
      ReleaseVersion: "1.33.0-20250601"
      RemoteAccess:
        Ec2SshKey: ops
        SourceSecurityGroups:
          - sg-0a1b2c3d
      ScalingConfig:
        DesiredSize: 2
        MaxSize: 3
        MinSize: 1
      Subnets:
        - subnet-0a1b2c3d
        - subnet-1a1b2c3d
      Tags:
        team: web
      Taints:
        - Effect: NO_SCHEDULE
          Key: tier
          Value: web
      UpdateConfig:
        MaxUnavailable: 1
        UpdateStrategy: MINIMAL
      Version: "1.33"
Outputs:
  Group:
    Value:
      Fn::GetAtt:
        - EksClusterMainKWGGXMQGTR
        - ClusterSecurityGroupId
  Issuer:
    Value:
      Fn::GetAtt:
        - EksClusterMainKWGGXMQGTR
        - OpenIdConnectIssuerUrl
