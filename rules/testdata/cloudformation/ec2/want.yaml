AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  InstanceAppBlockDeviceMappings0DeviceName:
    Type: String
    Description: BlockDeviceMappings[0].DeviceName of aws_instance.app (main.tf:71), which could not be translated
Resources:
  EbsVolumeDataAUMYFPYGPZ:
    Type: AWS::EC2::Volume
    DeletionPolicy: Snapshot
    UpdateReplacePolicy: Snapshot
    Properties:
      AvailabilityZone: us-east-1a
      Encrypted: true
      Iops: 4000
      KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/01234567-89ab-cdef-0123-456789abcdef
      MultiAttachEnabled: false
      Size: 100
      Tags:
        - Key: Name
          Value: data
      Throughput: 250
      VolumeType: gp3
  EbsVolumeRestoredYGLOHBYYGS:
    Type: AWS::EC2::Volume
    Properties:
      AvailabilityZone:
        Fn::GetAtt:
          - InstancePlainKEIDYRVJNO
          - AvailabilityZone
      OutpostArn: arn:aws:outposts:us-east-1:111122223333:outpost/op-0123456789abcdef0
      SnapshotId: snap-0123456789abcdef0
      VolumeInitializationRate: 100
  Ec2CapacityReservationAppDXCVGQVVWQ:
    Type: AWS::EC2::CapacityReservation
    Properties:
      AvailabilityZone: us-east-1a
      EbsOptimized: true
      EndDate: "2040-01-01T00:00:00Z"
      EndDateType: limited
      EphemeralStorage: false
      InstanceCount: 1
      InstanceMatchCriteria: targeted
      InstancePlatform: Linux/UNIX
      InstanceType: t3.small
      OutPostArn: arn:aws:outposts:us-east-1:111122223333:outpost/op-0123456789abcdef0
      PlacementGroupArn:
        Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:placement-group/${PlacementGroupPartsGQJYJZESIL}
      TagSpecifications:
        - ResourceType: capacity-reservation
          Tags:
            - Key: Name
              Value: app
      Tenancy: default
  InstanceAppJEWKTBPJRB:
    Type: AWS::EC2::Instance
    DependsOn:
      - Ec2CapacityReservationAppDXCVGQVVWQ
    Properties:
      BlockDeviceMappings:
        - DeviceName:
            Ref: InstanceAppBlockDeviceMappings0DeviceName
          Ebs:
            DeleteOnTermination: false
            Encrypted: true
            Iops: 3000
            KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/01234567-89ab-cdef-0123-456789abcdef
            VolumeSize: 30
            VolumeType: gp3
        - DeviceName: /dev/sdf
          Ebs:
            DeleteOnTermination: false
            Encrypted: true
            Iops: 1000
            KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/01234567-89ab-cdef-0123-456789abcdef
            SnapshotId: snap-0123456789abcdef0
            VolumeSize: 100
            VolumeType: io2
        - DeviceName: /dev/sdb
          VirtualName: ephemeral0
        - DeviceName: /dev/sdc
          NoDevice: {}
      CpuOptions:
        CoreCount: 1
        ThreadsPerCore: 1
      CreditSpecification:
        CPUCredits: standard
      DisableApiTermination: true
      EbsOptimized: true
      EnclaveOptions:
        Enabled: false
      HibernationOptions:
        Configured: false
      IamInstanceProfile: app
      ImageId: ami-0123456789abcdef0
      InstanceInitiatedShutdownBehavior: stop
      InstanceType: t3.small
      Ipv6Addresses:
        - Ipv6Address: "2001:db8::10"
      KeyName:
        Ref: KeyPairDeployMLTWZNCDGD
      LaunchTemplate:
        LaunchTemplateId:
          Ref: InstanceAppTemplateZEWTUJXRVS
        Version:
          Fn::GetAtt:
            - InstanceAppTemplateZEWTUJXRVS
            - LatestVersionNumber
      MetadataOptions:
        HttpEndpoint: enabled
        HttpProtocolIpv6: disabled
        HttpPutResponseHopLimit: 2
        HttpTokens: required
        InstanceMetadataTags: enabled
      Monitoring: true
      PlacementGroupName:
        Ref: PlacementGroupSpreadKOWXZGNEMN
      PrivateDnsNameOptions:
        EnableResourceNameDnsAAAARecord: false
        EnableResourceNameDnsARecord: true
        HostnameType: resource-name
      PrivateIpAddress: "10.0.0.10"
      SecurityGroupIds:
        - sg-0123456789abcdef0
        - sg-0123456789abcdef1
      SourceDestCheck: false
      SubnetId: subnet-0123456789abcdef0
      Tags:
        - Key: Name
          Value: app
      UserData:
        Fn::Base64:
          Fn::Sub: |
            #!/bin/sh
            echo ${EbsVolumeDataAUMYFPYGPZ}
  InstanceAppTemplateZEWTUJXRVS:
    Type: AWS::EC2::LaunchTemplate
    DependsOn:
      - EbsVolumeDataAUMYFPYGPZ
      - KeyPairDeployMLTWZNCDGD
      - PlacementGroupSpreadKOWXZGNEMN
    Properties:
      LaunchTemplateData:
        CapacityReservationSpecification:
          CapacityReservationTarget:
            CapacityReservationId:
              Ref: Ec2CapacityReservationAppDXCVGQVVWQ
        DisableApiStop: true
        MaintenanceOptions:
          AutoRecovery: disabled
        TagSpecifications:
          - ResourceType: volume
            Tags:
              - Key: Backup
                Value: daily
  InstanceAttachedJVEJSOANNB:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: t3.small
      NetworkInterfaces:
        - DeleteOnTermination: false
          DeviceIndex: "0"
          NetworkInterfaceId:
            Ref: NetworkInterfaceFirstHZVFYMUCKN
  InstanceByNameGAGCHRYVIH:
    Type: AWS::EC2::Instance
    Properties:
      DisableApiTermination: false
      EbsOptimized: false
      HibernationOptions:
        Configured: false
      LaunchTemplate:
        LaunchTemplateName: app
        Version:
          Fn::GetAtt:
            - LaunchTemplateFullADWMINURPK
            - LatestVersionNumber
      Monitoring: false
  InstanceDefaultVpcEGHMBLMAIP:
    Type: AWS::EC2::Instance
    Properties:
      AvailabilityZone: us-east-1a
      CpuOptions:
        CoreCount: 1
        ThreadsPerCore: 2
      HostId: h-0123456789abcdef0
      ImageId: ami-0123456789abcdef0
      InstanceType: t3.small
      Ipv6AddressCount: 1
      SecurityGroups:
        - web
      Tenancy: host
      UserData: IyEvYmluL3No
  InstanceHiddenFKQGYFARFY:
    Type: AWS::EC2::Instance
    Properties:
      HostResourceGroupArn: arn:aws:resource-groups:us-east-1:111122223333:group/hosts
      ImageId: ami-0123456789abcdef0
      InstanceType: t3.small
      NetworkInterfaces:
        - AssociatePublicIpAddress: false
          DeviceIndex: "0"
          GroupSet:
            - sg-0123456789abcdef0
          Ipv6Addresses:
            - Ipv6Address: "2001:db8::11"
          SubnetId: subnet-0123456789abcdef0
  InstancePlainKEIDYRVJNO:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: t3.small
  InstancePublicTEZLFYHFMM:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType: t3.small
      LaunchTemplate:
        LaunchTemplateId:
          Ref: InstancePublicTemplateXYWPPIBPGN
        Version:
          Fn::GetAtt:
            - InstancePublicTemplateXYWPPIBPGN
            - LatestVersionNumber
      NetworkInterfaces:
        - AssociatePublicIpAddress: true
          DeviceIndex: "0"
          GroupSet:
            - sg-0123456789abcdef0
          Ipv6AddressCount: 1
          PrivateIpAddresses:
            - Primary: true
              PrivateIpAddress: "10.0.0.11"
            - Primary: false
              PrivateIpAddress: "10.0.0.12"
          SubnetId: subnet-0123456789abcdef0
  InstancePublicTemplateXYWPPIBPGN:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        InstanceMarketOptions:
          MarketType: spot
          SpotOptions:
            MaxPrice: "0.01"
  InstanceTemplatedVFSGRHCCLI:
    Type: AWS::EC2::Instance
    Properties:
      DisableApiTermination: false
      EbsOptimized: false
      HibernationOptions:
        Configured: false
      LaunchTemplate:
        LaunchTemplateId:
          Ref: LaunchTemplateFullADWMINURPK
        Version:
          Fn::GetAtt:
            - LaunchTemplateFullADWMINURPK
            - LatestVersionNumber
      Monitoring: false
      NetworkInterfaces:
        - DeviceIndex: "0"
          NetworkInterfaceId:
            Ref: NetworkInterfaceListedUEOXFJJUER
  KeyPairDeployMLTWZNCDGD:
    Type: AWS::EC2::KeyPair
    Properties:
      KeyName:
        Fn::Sub:
          - deploy-4c7dd1${Part1}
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
      PublicKeyMaterial: ssh-ed25519 AAAAexample
      Tags:
        - Key: Name
          Value: deploy
  KeyPairNamedSQJQKIWAZT:
    Type: AWS::EC2::KeyPair
    Properties:
      KeyName: named
      PublicKeyMaterial: ssh-ed25519 AAAAexample
  LaunchTemplateEmptyBJEGDYGMXY:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData: {}
      LaunchTemplateName:
        Fn::Sub:
          - terraform-db2a03${Part1}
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
  LaunchTemplateFullADWMINURPK:
    Type: AWS::EC2::LaunchTemplate
    DependsOn:
      - KeyPairNamedSQJQKIWAZT
    Properties:
      LaunchTemplateData:
        BlockDeviceMappings:
          - DeviceName: /dev/xvda
            Ebs:
              DeleteOnTermination: true
              Encrypted: true
              Iops: 3000
              KmsKeyId: arn:aws:kms:us-east-1:111122223333:key/01234567-89ab-cdef-0123-456789abcdef
              SnapshotId: snap-0123456789abcdef0
              Throughput: 250
              VolumeInitializationRate: 100
              VolumeSize: 20
              VolumeType: gp3
          - DeviceName: /dev/sdb
            VirtualName: ephemeral0
          - DeviceName: /dev/sdc
            NoDevice: "true"
        CapacityReservationSpecification:
          CapacityReservationPreference: capacity-reservations-only
          CapacityReservationTarget:
            CapacityReservationId:
              Ref: Ec2CapacityReservationAppDXCVGQVVWQ
        CpuOptions:
          AmdSevSnp: disabled
          CoreCount: 1
          ThreadsPerCore: 2
        CreditSpecification:
          CpuCredits: standard
        DisableApiStop: false
        DisableApiTermination: false
        EbsOptimized: true
        EnclaveOptions:
          Enabled: false
        HibernationOptions:
          Configured: false
        IamInstanceProfile:
          Name: app
        ImageId: ami-0123456789abcdef0
        InstanceInitiatedShutdownBehavior: terminate
        InstanceType: t3.small
        KernelId: aki-01234567
        KeyName: named
        LicenseSpecifications:
          - LicenseConfigurationArn: arn:aws:license-manager:us-east-1:111122223333:license-configuration:lic-0123456789abcdef
        MaintenanceOptions:
          AutoRecovery: disabled
        MetadataOptions:
          HttpEndpoint: enabled
          HttpProtocolIpv6: disabled
          HttpPutResponseHopLimit: 2
          HttpTokens: required
          InstanceMetadataTags: enabled
        Monitoring:
          Enabled: true
        Placement:
          Affinity: host
          AvailabilityZone: us-east-1a
          GroupName:
            Ref: PlacementGroupPartsGQJYJZESIL
          HostId: h-0123456789abcdef0
          PartitionNumber: 1
          SpreadDomain: rack
          Tenancy: host
        PrivateDnsNameOptions:
          EnableResourceNameDnsAAAARecord: false
          EnableResourceNameDnsARecord: true
          HostnameType: resource-name
        RamDiskId: ari-01234567
        SecurityGroupIds:
          - sg-0123456789abcdef0
        TagSpecifications:
          - ResourceType: instance
            Tags:
              - Key: Name
                Value: full
        UserData:
          Fn::Base64:
            Fn::Sub: |
              #!/bin/sh
              echo ${EbsVolumeDataAUMYFPYGPZ}
      LaunchTemplateName: app
      TagSpecifications:
        - ResourceType: launch-template
          Tags:
            - Key: Name
              Value: full
      VersionDescription: First
  LaunchTemplateGroupedEJIHZTTSWM:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        CapacityReservationSpecification:
          CapacityReservationTarget:
            CapacityReservationResourceGroupArn: arn:aws:resource-groups:us-east-1:111122223333:group/hosts
        InstanceRequirements:
          ExcludedInstanceTypes:
            - t2.*
          MaxSpotPriceAsPercentageOfOptimalOnDemandPrice: 80
          MemoryMiB:
            Min: 4096
          VCpuCount:
            Min: 2
        Placement:
          GroupId: pg-0123456789abcdef0
          HostResourceGroupArn: arn:aws:resource-groups:us-east-1:111122223333:group/hosts
      LaunchTemplateName:
        Fn::Sub:
          - terraform-7f2ea8${Part1}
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
  LaunchTemplateSpotXSQXWLLRDI:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        IamInstanceProfile:
          Arn: arn:aws:iam::111122223333:instance-profile/app
        InstanceMarketOptions:
          MarketType: spot
          SpotOptions:
            BlockDurationMinutes: 60
            InstanceInterruptionBehavior: stop
            MaxPrice: "0.5"
            SpotInstanceType: persistent
            ValidUntil: "2040-01-01T00:00:00Z"
        InstanceRequirements:
          AcceleratorCount:
            Max: 2
            Min: 1
          AcceleratorManufacturers:
            - nvidia
          AcceleratorNames:
            - t4
          AcceleratorTotalMemoryMiB:
            Max: 65536
            Min: 1024
          AcceleratorTypes:
            - gpu
          AllowedInstanceTypes:
            - g4dn.*
          BareMetal: excluded
          BaselineEbsBandwidthMbps:
            Max: 10000
            Min: 100
          BurstablePerformance: excluded
          CpuManufacturers:
            - intel
          InstanceGenerations:
            - current
          LocalStorage: required
          LocalStorageTypes:
            - ssd
          MemoryGiBPerVCpu:
            Max: 8
            Min: 2
          MemoryMiB:
            Max: 32768
            Min: 4096
          NetworkBandwidthGbps:
            Max: 25
            Min: 1
          NetworkInterfaceCount:
            Max: 8
            Min: 1
          OnDemandMaxPricePercentageOverLowestPrice: 20
          RequireHibernateSupport: false
          SpotMaxPricePercentageOverLowestPrice: 50
          TotalLocalStorageGB:
            Max: 1000
            Min: 10
          VCpuCount:
            Max: 8
            Min: 2
        NetworkInterfaces:
          - AssociateCarrierIpAddress: false
            AssociatePublicIpAddress: true
            ConnectionTrackingSpecification:
              TcpEstablishedTimeout: 600
              UdpStreamTimeout: 60
              UdpTimeout: 30
            DeleteOnTermination: true
            Description: First
            DeviceIndex: 0
            Groups:
              - sg-0123456789abcdef0
            InterfaceType: interface
            Ipv4PrefixCount: 1
            Ipv6AddressCount: 1
            Ipv6PrefixCount: 1
            NetworkCardIndex: 0
            PrimaryIpv6: true
            SecondaryPrivateIpAddressCount: 1
            SubnetId: subnet-0123456789abcdef0
          - DeviceIndex: 1
            Ipv4Prefixes:
              - Ipv4Prefix: "10.0.0.32/28"
            Ipv6Addresses:
              - Ipv6Address: "2001:db8::20"
            Ipv6Prefixes:
              - Ipv6Prefix: "2001:db8:0:0:1::/80"
            PrivateIpAddress: "10.0.0.20"
            PrivateIpAddresses:
              - Primary: false
                PrivateIpAddress: "10.0.0.21"
          - DeviceIndex: 2
            NetworkInterfaceId: eni-0123456789abcdef0
      LaunchTemplateName:
        Fn::Sub:
          - spot-037ad6${Part1}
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
  NetworkInterfaceAttachmentThirdMEOPIHEWSJ:
    Type: AWS::EC2::NetworkInterfaceAttachment
    DependsOn:
      - InstanceAppTemplateZEWTUJXRVS
    Properties:
      DeleteOnTermination: false
      DeviceIndex: "2"
      InstanceId:
        Ref: InstanceAppJEWKTBPJRB
      NetworkInterfaceId: eni-0123456789abcdef1
  NetworkInterfaceFirstHZVFYMUCKN:
    Type: AWS::EC2::NetworkInterface
    Properties:
      Description: First
      EnablePrimaryIpv6: true
      GroupSet:
        - sg-0123456789abcdef0
      Ipv4PrefixCount: 1
      Ipv6AddressCount: 1
      Ipv6PrefixCount: 1
      PrivateIpAddress: "10.0.0.30"
      SecondaryPrivateIpAddressCount: 1
      SourceDestCheck: false
      SubnetId: subnet-0123456789abcdef0
      Tags:
        - Key: Name
          Value: first
  NetworkInterfaceListedUEOXFJJUER:
    Type: AWS::EC2::NetworkInterface
    Properties:
      Ipv4Prefixes:
        - Ipv4Prefix: "10.0.0.48/28"
      Ipv6Addresses:
        - Ipv6Address: "2001:db8::40"
      Ipv6Prefixes:
        - Ipv6Prefix: "2001:db8:0:0:2::/80"
      PrivateIpAddresses:
        - Primary: true
          PrivateIpAddress: "10.0.0.41"
        - Primary: false
          PrivateIpAddress: "10.0.0.40"
      SubnetId: subnet-0123456789abcdef0
  NetworkInterfaceSecondAttachment0IBTNGBPWZR:
    Type: AWS::EC2::NetworkInterfaceAttachment
    Properties:
      DeleteOnTermination: false
      DeviceIndex: "1"
      InstanceId:
        Ref: InstanceAppJEWKTBPJRB
      NetworkInterfaceId:
        Ref: NetworkInterfaceSecondJTRWFPSYWU
  NetworkInterfaceSecondJTRWFPSYWU:
    Type: AWS::EC2::NetworkInterface
    DependsOn:
      - InstanceAppJEWKTBPJRB
      - InstanceAppTemplateZEWTUJXRVS
    Properties:
      InterfaceType: efa
      SubnetId: subnet-0123456789abcdef0
  PlacementGroupCloseRRKEXCPQFB:
    Type: AWS::EC2::PlacementGroup
    Properties:
      Strategy: cluster
  PlacementGroupPartsGQJYJZESIL:
    Type: AWS::EC2::PlacementGroup
    Properties:
      PartitionCount: 3
      Strategy: partition
  PlacementGroupSpreadKOWXZGNEMN:
    Type: AWS::EC2::PlacementGroup
    Properties:
      SpreadLevel: rack
      Strategy: spread
      Tags:
        - Key: Name
          Value: spread
  VolumeAttachmentDataHJUJIGOETU:
    Type: AWS::EC2::VolumeAttachment
    DependsOn:
      - InstanceAppTemplateZEWTUJXRVS
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      Device: /dev/sdh
      InstanceId:
        Ref: InstanceAppJEWKTBPJRB
      VolumeId:
        Ref: EbsVolumeDataAUMYFPYGPZ
Outputs:
  App:
    Value:
      Fn::Sub: arn:${AWS::Partition}:ec2:${AWS::Region}:${AWS::AccountId}:instance/${InstanceAppJEWKTBPJRB} ${InstanceAppJEWKTBPJRB.PrivateDnsName} ${InstancePublicTEZLFYHFMM.PublicIp}
