AWSTemplateFormatVersion: "2010-09-09"
Description: Masdar's network. Functions reach Gemini and AWS through NAT or IPv6; the database has no route out.

Parameters:
  MultiAZ: {Type: String, AllowedValues: ["true", "false"]}
  Egress: {Type: String, AllowedValues: [nat, ipv6]}

Conditions:
  HasNat: !Equals [!Ref Egress, nat]
  HasSecondNat: !And [!Condition HasNat, !Equals [!Ref MultiAZ, "true"]]
  UsesIpv6: !Equals [!Ref Egress, ipv6]

Resources:
  Vpc:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: 10.0.0.0/16
      EnableDnsSupport: true
      EnableDnsHostnames: true
      Tags: [{Key: Name, Value: !Ref AWS::StackName}]

  PublicSubnetA:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}
  PublicSubnetB:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.1.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}
  FunctionSubnetA:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.10.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}
  FunctionSubnetB:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.11.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}
  DatabaseSubnetA:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.20.0/24, AvailabilityZone: !Select [0, !GetAZs ""]}
  DatabaseSubnetB:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.21.0/24, AvailabilityZone: !Select [1, !GetAZs ""]}

  InternetGateway:
    Type: AWS::EC2::InternetGateway
  InternetAttachment:
    Type: AWS::EC2::VPCGatewayAttachment
    Properties: {VpcId: !Ref Vpc, InternetGatewayId: !Ref InternetGateway}
  PublicRoutes:
    Type: AWS::EC2::RouteTable
    Properties: {VpcId: !Ref Vpc}
  PublicRoute:
    Type: AWS::EC2::Route
    DependsOn: InternetAttachment
    Properties: {RouteTableId: !Ref PublicRoutes, DestinationCidrBlock: 0.0.0.0/0, GatewayId: !Ref InternetGateway}
  PublicRoutingA:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {SubnetId: !Ref PublicSubnetA, RouteTableId: !Ref PublicRoutes}
  PublicRoutingB:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {SubnetId: !Ref PublicSubnetB, RouteTableId: !Ref PublicRoutes}

  NatAddressA:
    Type: AWS::EC2::EIP
    Condition: HasNat
    DependsOn: InternetAttachment
    Properties: {Domain: vpc}
  NatA:
    Type: AWS::EC2::NatGateway
    Condition: HasNat
    Properties: {SubnetId: !Ref PublicSubnetA, AllocationId: !GetAtt NatAddressA.AllocationId}
  NatAddressB:
    Type: AWS::EC2::EIP
    Condition: HasSecondNat
    DependsOn: InternetAttachment
    Properties: {Domain: vpc}
  NatB:
    Type: AWS::EC2::NatGateway
    Condition: HasSecondNat
    Properties: {SubnetId: !Ref PublicSubnetB, AllocationId: !GetAtt NatAddressB.AllocationId}

  FunctionRoutesA:
    Type: AWS::EC2::RouteTable
    Properties: {VpcId: !Ref Vpc}
  FunctionRouteA:
    Type: AWS::EC2::Route
    Condition: HasNat
    Properties: {RouteTableId: !Ref FunctionRoutesA, DestinationCidrBlock: 0.0.0.0/0, NatGatewayId: !Ref NatA}
  FunctionRoutingA:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {SubnetId: !Ref FunctionSubnetA, RouteTableId: !Ref FunctionRoutesA}
  FunctionRoutesB:
    Type: AWS::EC2::RouteTable
    Properties: {VpcId: !Ref Vpc}
  FunctionRouteB:
    Type: AWS::EC2::Route
    Condition: HasNat
    Properties:
      RouteTableId: !Ref FunctionRoutesB
      DestinationCidrBlock: 0.0.0.0/0
      NatGatewayId: !If [HasSecondNat, !Ref NatB, !Ref NatA]
  FunctionRoutingB:
    Type: AWS::EC2::SubnetRouteTableAssociation
    Properties: {SubnetId: !Ref FunctionSubnetB, RouteTableId: !Ref FunctionRoutesB}

  # In place of NAT: a way out over IPv6, which lets nothing in.
  Ipv6Block:
    Type: AWS::EC2::VPCCidrBlock
    Condition: UsesIpv6
    Properties: {VpcId: !Ref Vpc, AmazonProvidedIpv6CidrBlock: true}
  Ipv6Gateway:
    Type: AWS::EC2::EgressOnlyInternetGateway
    Condition: UsesIpv6
    Properties: {VpcId: !Ref Vpc}
  Ipv6BlockA:
    Type: AWS::EC2::SubnetCidrBlock
    Condition: UsesIpv6
    DependsOn: Ipv6Block
    Properties:
      SubnetId: !Ref FunctionSubnetA
      Ipv6CidrBlock: !Select [0, !Cidr [!Select [0, !GetAtt Vpc.Ipv6CidrBlocks], 2, 64]]
  Ipv6RouteA:
    Type: AWS::EC2::Route
    Condition: UsesIpv6
    DependsOn: Ipv6Block
    Properties:
      RouteTableId: !Ref FunctionRoutesA
      DestinationIpv6CidrBlock: "::/0"
      EgressOnlyInternetGatewayId: !Ref Ipv6Gateway
  Ipv6BlockB:
    Type: AWS::EC2::SubnetCidrBlock
    Condition: UsesIpv6
    DependsOn: Ipv6Block
    Properties:
      SubnetId: !Ref FunctionSubnetB
      Ipv6CidrBlock: !Select [1, !Cidr [!Select [0, !GetAtt Vpc.Ipv6CidrBlocks], 2, 64]]
  Ipv6RouteB:
    Type: AWS::EC2::Route
    Condition: UsesIpv6
    DependsOn: Ipv6Block
    Properties:
      RouteTableId: !Ref FunctionRoutesB
      DestinationIpv6CidrBlock: "::/0"
      EgressOnlyInternetGatewayId: !Ref Ipv6Gateway

  # These cost nothing, and keep the counters and the bundles off the NAT gateway's meter.
  DynamoDbEndpoint:
    Type: AWS::EC2::VPCEndpoint
    Properties:
      VpcId: !Ref Vpc
      ServiceName: !Sub com.amazonaws.${AWS::Region}.dynamodb
      RouteTableIds: [!Ref FunctionRoutesA, !Ref FunctionRoutesB]
  S3Endpoint:
    Type: AWS::EC2::VPCEndpoint
    Properties:
      VpcId: !Ref Vpc
      ServiceName: !Sub com.amazonaws.${AWS::Region}.s3
      RouteTableIds: [!Ref FunctionRoutesA, !Ref FunctionRoutesB]

  FunctionSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Masdar functions
      VpcId: !Ref Vpc
      SecurityGroupEgress:
        - {IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIp: 0.0.0.0/0}
        - {IpProtocol: tcp, FromPort: 5432, ToPort: 5432, CidrIp: 10.0.20.0/23}
        - !If [UsesIpv6, {IpProtocol: tcp, FromPort: 443, ToPort: 443, CidrIpv6: "::/0"}, !Ref AWS::NoValue]
  DatabaseSecurityGroup:
    Type: AWS::EC2::SecurityGroup
    Properties:
      GroupDescription: Masdar database and proxy
      VpcId: !Ref Vpc
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 5432, ToPort: 5432, SourceSecurityGroupId: !Ref FunctionSecurityGroup}
  ProxyReachesDatabase:
    Type: AWS::EC2::SecurityGroupIngress
    Properties:
      GroupId: !Ref DatabaseSecurityGroup
      IpProtocol: tcp
      FromPort: 5432
      ToPort: 5432
      SourceSecurityGroupId: !Ref DatabaseSecurityGroup

Outputs:
  FunctionSubnets:
    Value: !Sub ${FunctionSubnetA},${FunctionSubnetB}
  DatabaseSubnets:
    Value: !Sub ${DatabaseSubnetA},${DatabaseSubnetB}
  FunctionSecurityGroup:
    Value: !Ref FunctionSecurityGroup
  DatabaseSecurityGroup:
    Value: !Ref DatabaseSecurityGroup
