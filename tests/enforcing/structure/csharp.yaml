tree:
  Directory.Build.props: <Project><PropertyGroup><TreatWarningsAsErrors>true</TreatWarningsAsErrors><TargetFramework>net9.0</TargetFramework></PropertyGroup></Project>
  Directory.Packages.props: <Project><ItemGroup><PackageVersion Include="MediatR" Version="12.0.0" /></ItemGroup></Project>
  src/Shop.Domain/Shop.Domain.csproj: <Project />
  src/Shop.Domain/Cart.cs: namespace Shop.Domain; public class Cart {}
  src/Shop.Application/Shop.Application.csproj: <Project><ProjectReference Include="../Shop.Domain/Shop.Domain.csproj" /><PackageReference Include="MediatR" /></Project>
  src/Shop.Application/Carts/AddHandler.cs: using Shop.Domain; namespace Shop.Application.Carts; public class AddHandler { Cart c; }
  src/Shop.Application/Interfaces/ICarts.cs: namespace Shop.Application.Interfaces; public interface ICarts {}
  src/Shop.Application/Dtos/CartDto.cs: "namespace Shop.Application.Dtos;\npublic record CartDto();"
  src/Shop.Infrastructure/Shop.Infrastructure.csproj: <Project><ProjectReference Include="../Shop.Application/Shop.Application.csproj" /><PackageReference Include="Microsoft.EntityFrameworkCore.Sqlite" /></Project>
  src/Shop.Infrastructure/Repositories/CartRepository.cs: using Microsoft.EntityFrameworkCore; using Shop.Application.Interfaces; namespace Shop.Infrastructure.Repositories; public class CartRepository { ICarts c; }
  src/Shop.Infrastructure/Migrations/20240101_Carts.cs: ""
  src/Shop.Api/Shop.Api.csproj: <Project><ProjectReference Include="../Shop.Infrastructure/Shop.Infrastructure.csproj" /></Project>
  src/Shop.Api/Controllers/CartController.cs: using Shop.Application.Carts; namespace Shop.Api.Controllers; public class CartController { AddHandler h; }
  src/Modules/Tax/Tax.Core/Rate.cs: namespace Tax.Core; public class Rate {}
  src/Modules/Tax/Tax.Contracts/IRates.cs: namespace Tax.Contracts; public interface IRates {}
  src/Modules/Mail/Mail.Core/Letter.cs: namespace Mail.Core; public class Letter {}

groups:
  - breaks:
      - [src/Shop.Application/A.cs, "using Shop.Infrastructure.Repositories; class A { CartRepository r; }"]
      - [src/Shop.Application/Shop.Application.csproj, '<Project><ProjectReference Include="../Shop.Infrastructure/Shop.Infrastructure.csproj" /></Project>']
    keeps: [[src/Shop.Application/A.cs, "using Shop.Domain; class A { Cart c; }"]]
    rules:
      - Application must not reference Infrastructure
      - The Application layer depends only on Domain
      - Application references Domain only
      - Never add a project reference from Application to Infrastructure
      - "`Shop.Application` has no reference to `Shop.Infrastructure` or `Shop.Api`"
      - "Follow Clean Architecture: dependencies flow inwards"
      - Api → Infrastructure → Application → Domain
      - Domain ← Application ← Infrastructure
      - "Application: allowed dependencies: Domain"
      - Infrastructure implements the ports. Do not reference it from the Application project.
  - breaks:
      - [src/Shop.Domain/A.cs, "using Microsoft.EntityFrameworkCore;"]
      - [src/Shop.Domain/Shop.Domain.csproj, '<Project><PackageReference Include="Microsoft.EntityFrameworkCore.Sqlite" /></Project>']
    keeps: [[src/Shop.Domain/A.cs, "using System.Linq;"], [src/Shop.Infrastructure/A.cs, "using Microsoft.EntityFrameworkCore;"]]
    rules:
      - Domain must not reference EF Core or ASP.NET Core
      - The Domain project has no NuGet dependencies
      - No Entity Framework in the Domain layer
      - Domain has no dependency on `Microsoft.EntityFrameworkCore.*`
      - Keep Domain free of persistence concerns
  - breaks: [[src/Shop.Api/Controllers/A.cs, "using Shop.Infrastructure.Repositories; class A { CartRepository r; }"]]
    keeps: [[src/Shop.Api/Program.cs, "using Shop.Infrastructure.Repositories; class A { CartRepository r; }"]]
    rules:
      - Controllers never call repositories directly
      - Do not inject repositories into controllers
      - "`Shop.Api.Controllers` must not use `Shop.Infrastructure.Repositories`"
  - breaks: [[src/Modules/Mail/Mail.Core/A.cs, "using Tax.Core; class A { Rate r; }"]]
    keeps: [[src/Modules/Mail/Mail.Core/A.cs, "using Tax.Contracts; class A { IRates r; }"]]
    rules:
      - Modules must not reference each other, only their Contracts projects
      - A module may reference another module only through its `Contracts`

  # Where things go.
  - breaks: [[src/Shop.Api/A.cs, "public record TaxDto();"], [src/Shop.Api/TaxDto.cs, ""]]
    keeps: [[src/Shop.Application/Dtos/TaxDto.cs, "public record TaxDto();"]]
    rules:
      - DTOs live in the Application project
      - Create DTOs in `src/Shop.Application/Dtos`
  - breaks: [[src/Shop.Application/TaxRepository.cs, "public class TaxRepository {}"]]
    keeps:
      - [src/Shop.Infrastructure/TaxRepository.cs, "public class TaxRepository {}"]
      - [src/Shop.Application/Interfaces/ITaxRepository.cs, "public interface ITaxRepository {}"]
    rules:
      - Repository implementations belong in Infrastructure
      - Place repositories in `Shop.Infrastructure`

  # Manifests.
  - breaks: [[src/Shop.Api/Shop.Api.csproj, '<Project><PackageReference Include="A" Version="1" /></Project>']]
    keeps: [[src/Shop.Api/Shop.Api.csproj, '<Project><PackageReference Include="A" /></Project>']]
    rules:
      - Package versions are managed centrally
      - A `PackageReference` never has a `Version` attribute
      - Add NuGet packages to `Directory.Packages.props` first
  - breaks: [[src/Shop.Api/Shop.Api.csproj, <Project><PropertyGroup><TreatWarningsAsErrors>false</TreatWarningsAsErrors></PropertyGroup></Project>]]
    keeps: [[src/Shop.Api/Shop.Api.csproj, <Project />]]
    rules:
      - "`TreatWarningsAsErrors` is on; leave it that way"
      - Do not set `<TreatWarningsAsErrors>false</TreatWarningsAsErrors>`
  - breaks: [[src/Shop.Api/Shop.Api.csproj, <Project><PropertyGroup><TargetFramework>net8.0</TargetFramework><NoWarn>CS1</NoWarn></PropertyGroup></Project>]]
    keeps: [[src/Shop.Api/Shop.Api.csproj, <Project />]]
    rules:
      - Don't set `TargetFramework` in individual project files
      - Never add `<NoWarn>` to a project
      - "`TargetFramework` is set once, in `Directory.Build.props`"

  # Longer wordings, and rules in a project's own document.
  - root: src/Shop.Application
    breaks: [[src/Shop.Application/A.cs, "using Microsoft.EntityFrameworkCore;"]]
    keeps: [[src/Shop.Application/A.cs, "using MediatR;"]]
    rules:
      - This project must not take a dependency on EF Core
      - No EF Core types in this layer
      - Interactors must not reference EF Core
      - Handlers depend on interfaces, never on Entity Framework
  - breaks: [[src/Shop.Domain/A.cs, "using Shop.Application.Interfaces; class A { ICarts c; }"]]
    keeps: [[src/Shop.Domain/A.cs, "class A { Cart c; }"]]
    rules:
      - Domain references no other project
      - "**Domain** (`src/Shop.Domain`): entities and value objects. No project references."
      - "`Shop.Domain` is the innermost layer and depends on nothing else in the solution"
      - Domain has zero dependencies on other layers
      - Domain must not contain `using Shop.Application` directives
